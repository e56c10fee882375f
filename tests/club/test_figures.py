from collections import Counter, defaultdict
from contextlib import suppress
from datetime import timedelta
from random import Random
from statistics import median

import pytest
from sqlalchemy import delete, select, update

from harness.club import Member, at_once, do_chores, open_today, puzzle_id
from service.club.account import history, personal_data
from service.club.admin import rulings
from service.club.admin.regenerate import regenerate
from service.club.boards.tables import BandRow, ScoreRow
from service.club.calendar import days
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.core.errors import ClubError
from service.club.play import attempts, clocks
from service.club.progress import period_boards, settling
from service.club.progress.period_boards import Period
from service.club.progress.tables import AchievementRow, FiguresRow, ResultRow
from service.club.upkeep import rebuilding
from tests.support.joining import join


def derived(club):
    """But for the ratings, which wait for a day's settling."""
    queries = (
        select(ScoreRow.__table__).where(ScoreRow.board != "rating"),
        select(BandRow.__table__).where(BandRow.scores != 0, BandRow.board != "rating"),
        select(AchievementRow.player_id, AchievementRow.code),
        select(ResultRow.attempt_id).where(ResultRow.timed_level.is_not(None)),
    )
    with club.database.read() as session:
        figures = dict(session.execute(select(FiguresRow.player_id, FiguresRow.figures)).all())
        return [*(sorted(map(tuple, session.execute(query))) for query in queries), figures]


def recounted_by_hand(club):
    """All-time points and streaks, from the rules alone."""
    with club.database.read() as session:
        results = session.execute(select(ResultRow, PuzzleRow).join(PuzzleRow)).all()
        calendar = session.scalars(select(DayRow).order_by(DayRow.day)).all()
    best, solved = Counter(), defaultdict(set)
    for result, puzzle in results:
        slot = (result.player_id, puzzle.day, puzzle.level)
        best[slot] = max(best[slot], result.points)
        solved[result.player_id].add(result.streak_day)
    values = Counter()
    for (player_id, _, _), points in best.items():
        values[player_id, "points:all"] += points
    for player_id, their_days in solved.items():
        for day in calendar:
            if day.day in their_days:
                values[player_id, "streak"] += 1
            elif day.published_at and not day.excused and day.closes_at <= club.now():
                values[player_id, "streak"] = 0
    return sorted((*key, value) for key, value in values.items() if value)


def profile_by_hand(club, player_id):
    """Puzzles and days solved, the longest streak, and each level's best and median."""
    theirs = select(ResultRow, PuzzleRow).join(PuzzleRow).where(ResultRow.player_id == player_id)
    with club.database.read() as session:
        results = session.execute(theirs.order_by(ResultRow.score_ms.desc())).all()
        calendar = session.scalars(select(DayRow).order_by(DayRow.day)).all()
    solved = {result.puzzle_id for result, _ in results if result.standing != "void"}
    their_days, runs = {result.streak_day for result, _ in results} - {None}, [0]
    for day in calendar:
        if day.day in their_days:
            runs[-1] += 1
        elif day.published_at and not day.excused and day.closes_at <= club.now():
            runs.append(0)
    scores = defaultdict(dict)
    for result, puzzle in results:
        if result.standing == "ranked":
            scores[puzzle.level][puzzle.id] = result.score_ms
    times = {level: (min(s.values()), round(median(s.values()))) for level, s in scores.items()}
    return len(solved), len(their_days), max(runs), times


def profile_as_shown(member):
    profile, times = member.profile, history.times(member.club, member.id)
    by_level = {each.level.name: (each.best_ms, each.median_ms) for each in times}
    return profile.solved, profile.streak.days_solved, profile.streak.longest, by_level


def do_something(club, members, random):
    member, level = random.choice(members), random.choice(club.lineup)
    day = days.today(club).date - timedelta(random.choice([0, 0, 0, 1, 2]))
    match random.choices(
        ["solve", "relax", "quit", "wait", "regenerate", "merge", "delete", "rule", "excuse"],
        [18, 1, 1, 5, 2, 1, 0.5, 3, 1],
    )[0]:
        case "solve":
            member.solve(level, random.choice([0.1, 30, 60, 200, 900]), day)
        case "relax":
            member.finish(clocks.take_off_the_clock(club, member.id, member.start(level, day).id))
        case "quit":
            attempts.give_up(club, member.id, member.start(level, day).id)
        case "wait":
            club.now.advance(days=random.choice([1, 1, 1, 1, 3]))
            open_today(club)
        case "regenerate":
            regenerate(club, puzzle_id(club, level, day), "test", force=True, reason="test")
        case "rule":
            random.choice([rulings.void, rulings.clear])(club, member.start(level, day).id, "test")
        case "excuse":
            rulings.excuse(club, day - timedelta(random.randrange(3)), "test")
        case "merge":
            other = random.choice([each for each in members if each is not member])
            join(other, member)
            members[members.index(member)] = Member(club, "New")
        case "delete":
            personal_data.delete_account(club, member.id)
            members[members.index(member)] = Member(club, "New")


@pytest.mark.parametrize("seed", range(3))
def test_running_totals_equal_a_rebuild_after_any_mix(club, clock, seed):
    random, members = Random(seed), [Member(club, f"P{number}") for number in range(4)]
    clock.advance(days=10)  # So that a month ends on the way.
    open_today(club)
    for step in range(1, 121):
        with suppress(ClubError):
            do_something(club, members, random)
        do_chores(settling, club)
        if step % 20 == 0:
            running = derived(club)
            lasting = [
                (player_id, board, -score)
                for player_id, board, _, score, *_ in running[0]
                if board in ("points:all", "streak")
            ]
            assert lasting == recounted_by_hand(club) != []
            for member in members:
                assert profile_as_shown(member) == profile_by_hand(club, member.id)
            rebuilding.rebuild(club)
            assert derived(club) == running


def test_a_puzzle_that_both_joined_accounts_solve_counts_once(club, ada, bo):
    first = ada.start()
    bo.solve()
    join(ada, bo)
    ada.finish(first)
    assert profile_as_shown(ada) == profile_by_hand(club, ada.id)
    assert ada.profile.solved == 1


def test_a_profile_is_the_same_while_its_figures_are_still_to_be_derived(club, clock, ada):
    for plays in (True, True, True, False, False, True):
        if plays:
            ada.solve()
        clock.advance(days=1)
        open_today(club)
    running = ada.profile
    with club.database.write() as session:
        session.execute(update(FiguresRow).values(figures=None))
    assert ada.profile == running
    assert (running.streak.longest, running.streak.days_solved) == (3, 4)


def test_simultaneous_solves_are_all_counted(club, clock):
    members = [Member(club, f"P{number}") for number in range(5)]
    started = [(member, member.start(level)) for member in members for level in club.lineup]
    clock.advance(seconds=100)
    at_once(len(started), lambda: Member.finish(*started.pop()))
    running = derived(club)
    rebuilding.rebuild(club)
    assert derived(club) == running
    assert period_boards.board(club, Period.ALL, None, 1).total == 5


def test_a_rebuild_brings_back_what_has_been_damaged(club, ada, bo):
    ada.solve("mini"), ada.solve("easy"), bo.solve("easy")
    sound = derived(club)
    with club.database.write() as session:
        session.execute(update(ScoreRow).values(score=999))
        session.execute(update(ResultRow).values(timed_level=None))
        for table in (BandRow, FiguresRow, AchievementRow):
            session.execute(delete(table))
    assert rebuilding.rebuild(club) == 2
    assert derived(club) == sound
