"""Unranked puzzles at any level, from a pool that the scheduler keeps full."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from service.club.attempts.tables import IS_OPEN, AttemptRow, Mode
from service.club.calendar.pool import take
from service.club.calendar.puzzles import Listed
from service.club.calendar.tables import PuzzleRow
from service.club.core.club import Club
from service.club.play import attempts, countdowns
from service.club.play.attempts import Started

MOST_UNFINISHED = 10


@dataclass(frozen=True)
class Unfinished:
    puzzle: Listed
    done: int
    total: int
    touched_at: datetime


def start(club: Club, player_id: int, level: str, minutes: int | None = None) -> Started:
    countdowns.require_allowed(minutes)
    return attempts.start(club, player_id, take(club, level), countdown=minutes)


def unfinished(club: Club, player_id: int | None) -> tuple[Unfinished, ...]:
    """The one that was played last comes first."""
    theirs = select(AttemptRow).filter_by(player_id=player_id, mode=Mode.PRACTICE).where(IS_OPEN)
    latest = theirs.order_by(AttemptRow.touched_at.desc(), AttemptRow.id.desc())
    with club.database.read() as session:
        return tuple(map(_unfinished, session.scalars(latest.limit(MOST_UNFINISHED))))


def _unfinished(attempt: AttemptRow) -> Unfinished:
    puzzle = Listed.of(attempt.puzzle)
    done, total = puzzle.kind.headway(attempt.puzzle.grid, attempt.progress)
    return Unfinished(puzzle, done, total, attempt.touched_at)


def take_once(club: Club, player_id: int, level: str, asked_at: datetime) -> int:
    """For a chat's request, which may come twice: the second time, it gets the same puzzle."""
    with club.database.read() as session:
        taken = session.scalar(
            select(AttemptRow.puzzle_id)
            .filter_by(player_id=player_id, revision=0)
            .join(PuzzleRow)
            .where(AttemptRow.mode == Mode.PRACTICE, PuzzleRow.level == level)
            .where(IS_OPEN, AttemptRow.started_at >= asked_at)
        )
    return taken or take(club, level)
