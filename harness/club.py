"""A club with an injected clock, and people to play in it."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from sqlalchemy import func, select

from demo.samples import open_today, solution
from service.club.account import profiles
from service.club.core.chores import do_due
from service.club.play import answers, attempts, lineups
from service.club.players import players
from service.club.upkeep import clock_jumps, health
from service.scheduler import do_what_is_due

ADMIN_TOKEN = "the-admin-token"
ADMIN_ID = 6_000_000_001


class Clock:
    def __init__(self):
        self.set("2027-01-15 12:00")

    def __call__(self):
        return self.now

    def set(self, in_utc):
        self.now = datetime.fromisoformat(in_utc).replace(tzinfo=UTC)

    def advance(self, **duration):
        self.now += timedelta(**duration)


class Member:
    def __init__(self, club, name, telegram_id=None):
        self.club = club
        if telegram_id:
            self.id = players.from_telegram(club, telegram_id, name).id
        else:
            joined = players.register(club, name)
            self.id, self.token = joined.player.id, joined.token

    def start(self, level="easy", day=None):
        return attempts.start(self.club, self.id, puzzle_id(self.club, level, day)).attempt

    def send(self, attempt, answer):
        return answers.submit(self.club, self.id, attempt.id, answer)

    def finish(self, attempt):
        return self.send(attempt, solution(self.club, attempt.puzzle.id)).attempt.result

    def solve(self, level="easy", seconds=400, day=None):
        attempt = self.start(level, day)
        self.club.now.advance(seconds=seconds)
        return self.finish(attempt)

    @property
    def profile(self):
        return profiles.profile(self.club, self.id)


def run_scheduler(club, **options):
    """A pass of a scheduler that has been running all along, however far the clock has moved."""
    health.beat(club, clock_jumps.ROLE, clock_trusted=True)
    do_what_is_due(club, **options)


def do_chores(feature, club):
    do_due(club, feature.chores(club))


def next_day(club):
    club.now.advance(days=1)
    open_today(club)


def puzzle_id(club, level="easy", day=None):
    return lineups.planned_lineup(club, day).puzzle(level).id


def with_digit(grid, cell, digit):
    return grid[:cell] + digit + grid[cell + 1 :]


def with_mistake(solved, clues):
    """The solution, but with a wrong digit in the first cell that is not a clue."""
    cell = clues.index(".")
    return with_digit(solved, cell, "1" if solved[cell] != "1" else "2")


def count(club, table, *conditions):
    with club.database.read() as session:
        return session.scalar(select(func.count()).select_from(table).where(*conditions))


def codes(achievements):
    return [achievement.code for achievement in achievements]


def at_once(times, action):
    gate = threading.Barrier(times)

    def run(_):
        gate.wait()
        return action()

    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(run, range(times)))
