"""How many played on each day, and how long they took."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from service.club.admin.tables import DayFiguresRow
from service.club.attempts.tables import AttemptRow
from service.club.boards import ranks
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.core.chores import Chore
from service.club.core.club import Club
from service.club.progress import board_list
from service.db.prepared import Upsert

DAYS_SHOWN = 30
RECOUNT_AFTER = timedelta(minutes=5)

_STORE = Upsert(DayFiguresRow, "players", "median_ms", "counted_at")


@dataclass(frozen=True)
class DayFigures:
    date: date
    players: int
    """Those who started any of its puzzles."""
    median_ms: dict[str, int]
    """Of the ranked scores at each level that has any, to the second."""


def latest(club: Club) -> tuple[DayFigures, ...]:
    """Oldest first."""
    with club.database.read() as session:
        newest = select(DayFiguresRow).order_by(DayFiguresRow.day.desc()).limit(DAYS_SHOWN)
        rows = reversed(session.scalars(newest).all())
        return tuple(DayFigures(row.day, row.players, row.median_ms) for row in rows)


def chores(club: Club) -> Iterator[Chore]:
    """A day is counted every few minutes while it is open, and once more when it has closed."""
    now, counted_at = club.now(), DayFiguresRow.counted_at
    outdated = (counted_at < DayRow.closes_at) & (counted_at <= now - RECOUNT_AFTER)
    outdated |= counted_at > now + RECOUNT_AFTER  # The clock has been put back.
    due = (
        select(DayRow.day)
        .outerjoin(DayFiguresRow)
        .where(DayRow.opens_at.between(now - timedelta(days=DAYS_SHOWN), now))
        .where(counted_at.is_(None) | outdated)
    )

    def count(club: Club) -> None:
        with club.database.read() as session:
            days = session.scalars(due).all()
            rows = [(day, _players(session, day), _medians(session, day), now) for day in days]
        with club.database.write() as session:
            _STORE.run(session.connection(), sorted(rows))

    yield Chore(due, count)


def _players(session: Session, day: date) -> int:
    that_day = AttemptRow.puzzle_id.in_(select(PuzzleRow.id).filter_by(day=day))
    return session.scalars(
        select(func.count(AttemptRow.player_id.distinct())).where(that_day)
    ).one()


def _medians(session: Session, day: date) -> dict[str, int]:
    medians = {}
    for puzzle in session.scalars(select(PuzzleRow).filter_by(day=day, retired_at=None)).all():
        counts = ranks.bands_of(session.connection(), board_list.of_puzzle(puzzle.id))
        if running := list(accumulate(results for _, results in counts)):
            medians[puzzle.level] = counts[bisect_left(running, running[-1] / 2)][0]
    return medians
