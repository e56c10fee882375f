"""A club's first 90 days, against a recount that knows only the rules and what the players did."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache, partial
from itertools import groupby
from random import Random
from zoneinfo import ZoneInfo

import pytest

from harness.club import Member, codes, puzzle_id, run_scheduler, solution
from service.club.admin.regenerate import regenerate
from service.club.calendar import days
from service.club.play import attempts, hints
from service.club.progress import period_boards
from service.club.progress.period_boards import Period

# The clocks go forward in Berlin on 28 March.
CALENDAR = [date(2027, 2, 1) + timedelta(number) for number in range(90)]
OUTAGE = {date(2027, 3, 2), date(2027, 3, 3)}
REGENERATION = date(2027, 4, 6)
WORTH_AND_TYPICAL = {"mini": (25, 120), "easy": (50, 360)}


@dataclass(frozen=True)
class Solve:
    day: date
    level: str
    puzzle_id: int
    score: int
    hinted: bool


@pytest.fixture
def engine_name():
    return "sqlite"


def play(club, plans, diary, announced, random):
    """Everybody starts at once, and each finishes after their own time."""
    started = []
    id_of, solution_of = cache(partial(puzzle_id, club)), cache(partial(solution, club))
    for member, day, level in plans:
        attempt = attempts.start(club, member.id, id_of(level, day)).attempt
        if hinted := random.random() < 0.1:
            hints.hint(club, member.id, attempt.id)
        started.append((random.randrange(100, 1500), member, day, attempt, hinted))
    began = club.now()
    for seconds, member, day, attempt, hinted in sorted(started, key=lambda each: each[0]):
        club.now.now = began + timedelta(seconds=seconds)
        puzzle = attempt.puzzle
        result = member.send(attempt, solution_of(puzzle.id)).attempt.result
        announced[member].extend(codes(result.achievements))
        diary[member].append(
            Solve(day, puzzle.level.name, puzzle.id, seconds + 60 * hinted, hinted)
        )


def live_through(club, random):
    keenness = {Member(club, f"P{n}"): 0.97 if n < 12 else random.random() ** 4 for n in range(200)}
    diary, announced, put_off = defaultdict(list), defaultdict(list), []
    for day in CALENDAR:
        club.now.set(f"{day} {random.choice(['00:10', '11:00', '20:30'])}")
        if day in OUTAGE:
            put_off = []
            continue
        run_scheduler(club)
        assert days.today(club).date == day
        plans = [
            (member, day, level)
            for member, keen in keenness.items()
            for level in club.lineup
            if random.random() < (keen if level == "mini" else keen / 3)
        ]
        random.shuffle(plans)
        # Five of each day's puzzles are put off, and caught up on the next.
        play(club, put_off + plans[5:], diary, announced, random)
        if day == REGENERATION:
            regenerate(club, puzzle_id(club, "mini"), "test", force=True, reason="leaked")
            play(
                club,
                [(each, day, "mini") for each in list(keenness)[:30]],
                diary,
                announced,
                random,
            )
            plans = []
        put_off = plans[:5]
    club.now.advance(days=3)
    run_scheduler(club)
    return keenness, diary, announced


def points_of(solves):
    best = Counter()
    for solve in solves:
        worth, typical = WORTH_AND_TYPICAL[solve.level]
        points = round(worth * (1 + typical / (typical + solve.score)))
        best[solve.day, solve.level] = max(best[solve.day, solve.level], points)
    return best.total()


def streaks_of(solves):
    played = {solve.day for solve in solves}
    kept = [day in played for day in CALENDAR if day not in OUTAGE]
    runs = [sum(run) for _, run in groupby(kept)]
    return runs[-1], max(runs)


def achievements_of(solves, scores):
    longest, unaided = streaks_of(solves)[1], any(not solve.hinted for solve in solves)
    levels_a_day = Counter(day for day, _ in {(solve.day, solve.level) for solve in solves})
    due = {
        "first_win": solves,
        "speed_run": any(solve.level == "easy" and solve.score < 300 for solve in solves),
        "perfect": unaided,
        "singles": unaided,
        "full_day": 2 in levels_a_day.values(),
        "podium": any(
            sum(other < solve.score for other in scores[solve.puzzle_id]) < 3
            and solve.score < max(scores[solve.puzzle_id])
            for solve in solves
        ),
        "points_10000": points_of(solves) >= 10_000,
        **{f"streak_{goal}": longest >= goal for goal in (7, 30, 100)},
        **{f"dailies_{goal}": len(solves) >= goal for goal in (10, 100, 500)},
    }
    return {code for code, earned in due.items() if earned}


def test_streaks_points_and_achievements_equal_a_plain_recount(empty_club):
    club = replace(empty_club, zone=ZoneInfo("Europe/Berlin"))
    members, diary, announced = live_through(club, Random(90))
    scores = defaultdict(list)
    for solves in diary.values():
        for solve in solves:
            scores[solve.puzzle_id].append(solve.score)

    ever_earned = set()
    for member in members:
        solves, profile = diary[member], member.profile
        current, longest = streaks_of(solves)
        assert (profile.streak.current, profile.streak.longest) == (current, longest)
        for period, day, value in (
            (Period.STREAK, None, current),
            (Period.ALL, None, points_of(solves)),
            (Period.MONTH, date(2027, 3, 9), points_of(s for s in solves if s.day.month == 3)),
            (
                Period.WEEK,
                REGENERATION,
                points_of(s for s in solves if s.day.isocalendar().week == 14),
            ),
        ):
            place = period_boards.board(club, period, member.id, 1, day=day).me
            assert (place.value if place else 0) == value
        earned = achievements_of(solves, scores)
        assert set(codes(profile.achievements)) == earned
        assert earned - {"podium"} <= set(announced[member]) <= earned
        assert len(announced[member]) == len(set(announced[member]))
        ever_earned |= earned
    assert {"streak_30", "dailies_100", "podium", "full_day"} <= ever_earned
