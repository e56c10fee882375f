"""Ninety days of championships, against a recount that knows only the rules and what was done."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction
from random import Random

from harness.club import Member, codes, do_chores, puzzle_id, run_scheduler
from service.club.admin import rulings
from service.club.admin.regenerate import regenerate
from service.club.championships import championships, organising
from service.club.championships.championships import ADMINS
from service.club.championships.drafts import Draft
from service.club.leagues import league_members, leagues
from service.club.play import attempts
from service.club.progress import settling
from service.club.upkeep import rebuilding
from tests.support.championships import champions, pass_days, table
from tests.support.joining import join

CALENDAR = [date(2027, 2, 1) + timedelta(number) for number in range(90)]
TYPICAL = {"mini": 120, "easy": 360}
TOO_FAST = 1


@dataclass
class Solve:
    """In the order of their starts."""

    member: Member
    attempt_id: int
    puzzle_id: int
    day: date
    level: str
    seconds: int
    state: str


class Life:
    def __init__(self, club, random):
        self.club, self.random, self.diary, self.happened = club, random, [], Counter()
        self.names = {Member(club, f"P{number}"): f"P{number}" for number in range(10)}
        self.owner = next(iter(self.names))
        self.league = leagues.create(club, self.owner.id, "Friends")
        self.friends = {self.owner}

    def play(self, day, level, chance):
        wanted = puzzle_id(self.club, level, day)
        done = {solve.member for solve in self.diary if solve.puzzle_id == wanted}
        for member in self.names:
            if member not in done and self.random.random() < chance:
                is_held = self.random.random() < 0.04
                seconds = TOO_FAST if is_held else self.random.randrange(100, 900)
                attempt = attempts.start(self.club, member.id, wanted).attempt
                self.club.now.advance(seconds=seconds)
                member.finish(attempt)
                state = "held" if is_held else "ranked"
                self.diary.append(Solve(member, attempt.id, wanted, day, level, seconds, state))

    def void(self, _):
        solve = self.random.choice([each for each in self.diary if each.state != "void"])
        rulings.void(self.club, solve.attempt_id, "root")
        solve.state = "void"

    def clear(self, _):
        for solve in [each for each in self.diary if each.state == "held"][:1]:
            rulings.clear(self.club, solve.attempt_id, "root")
            solve.state = "ranked"

    def regenerate(self, day):
        level = self.random.choice(list(TYPICAL))
        regenerate(self.club, puzzle_id(self.club, level), "root", force=True, reason="leaked")
        self.play(day, level, 0.5)

    def befriend(self, _):
        member = self.random.choice(list(self.names)[1:])
        if member in self.friends:
            leagues.leave(self.club, self.league.id, member.id)
        else:
            league_members.join(self.club, self.league.secret, member.id)
        self.friends ^= {member}

    def join(self, day):
        """Of two starts at a puzzle whose day is still open, the later loses its rank."""
        kept, guest = self.random.sample(list(self.names)[1:], 2)
        join(kept, guest, hiding=False)
        begun = set()
        for solve in (each for each in self.diary if each.member in (kept, guest)):
            is_open = day - solve.day <= timedelta(1)
            if is_open and solve.puzzle_id in begun and solve.state != "void":
                solve.state = "unranked"
            begun.add(solve.puzzle_id)
            solve.member = kept
        self.friends = {kept if each is guest else each for each in self.friends}
        del self.names[guest]
        self.names[Member(self.club, f"N{day}")] = f"N{day}"

    def live(self, day):
        self.club.now.set(f"{day} 06:00")
        pass_days(self.club, 0)
        do_chores(settling, self.club)
        for level in TYPICAL:
            self.play(day, level, 0.4)
            if day != CALENDAR[0]:
                self.play(day - timedelta(1), level, 0.05)
        chances = {self.void: 0.5, self.clear: 0.2, self.regenerate: 0.15, self.join: 0.1}
        for event, chance in (chances | {self.befriend: 0.3}).items():
            if self.random.random() < chance:
                event(day)
                self.happened[event.__name__] += 1

    def recount(self, first, last, levels, best_days, among):
        marks = defaultdict(Counter)
        for solve in self.diary:
            counts = solve.state == "ranked" and solve.level in levels and solve.member in among
            if counts and first <= solve.day <= last:
                typical, day = TYPICAL[solve.level], marks[solve.member, solve.day]
                mark = round(Fraction(1000 * typical, typical + solve.seconds))
                day[solve.level] = max(day[solve.level], mark)
        days = defaultdict(list)
        for (member, _), day in marks.items():
            days[self.names[member]].append(day.total())
        totals = {name: sum(sorted(sums)[-best_days:]) for name, sums in days.items()}
        return sorted(
            (1 + sum(other > total for other in totals.values()), name, total)
            for name, total in totals.items()
        )


def test_standings_titles_and_badges_equal_a_plain_recount(empty_club):
    club = empty_club
    life, first, last = Life(club, Random(90)), CALENDAR[0], CALENDAR[-1]
    club.now.set(f"{first} 05:00")
    drafts = {
        first: Draft("Monthly", first, date(2027, 2, 28), ["easy"], 8, monthly=True),
        CALENDAR[1]: Draft("Ours", first, last, ["mini"], 30, league_id=life.league.id),
        CALENDAR[40]: Draft("Made late", CALENDAR[10], CALENDAR[70], ["mini", "easy"], 20),
    }
    # Each one's terms, in the order in which they come to be.
    expected = [
        (first, date(2027, 2, 28), ["easy"], 8),
        (first, last, ["mini"], 30),
        (date(2027, 3, 1), date(2027, 3, 31), ["easy"], 8),
        (CALENDAR[10], CALENDAR[70], ["mini", "easy"], 20),
        (date(2027, 4, 1), date(2027, 4, 30), ["easy"], 8),
        (date(2027, 5, 1), date(2027, 5, 31), ["easy"], 8),
    ]

    def recounts():
        made = championships.page(club, ADMINS).entries[::-1]
        for each, terms in zip(made, expected, strict=False):
            yield each.id, life.recount(*terms, life.friends if each.league else life.names)

    def compare():
        for championship_id, recount in recounts():
            assert sorted(table(club, championship_id)) == recount

    for day in CALENDAR:
        life.live(day)
        if day in drafts:
            organising.create(club, drafts[day], "root")
        compare()
    assert min(life.happened.values()) >= 5
    assert len(life.happened) == 5

    club.now.set("2027-06-02 06:00")
    run_scheduler(club)
    for _ in range(2):
        compare()
        titles = {id_: [name for rank, name, _ in rows if rank == 1] for id_, rows in recounts()}
        assert {each: sorted(champions(club, each)) for each in titles} == titles
        assert sum(map(bool, titles.values())) == len(expected)
        for member, name in life.names.items():
            has_a_title = any(name in names for names in titles.values())
            assert ("champion" in codes(member.profile.achievements)) == has_a_title
        rebuilding.rebuild(club)
