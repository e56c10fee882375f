"""Unranked puzzles at any level, from a pool that the scheduler keeps full."""

from datetime import datetime

from sqlalchemy import select

from service.club.attempts.modes import Mode
from service.club.attempts.tables import AttemptRow, State
from service.club.calendar.pool import take
from service.club.calendar.tables import PuzzleRow
from service.club.core.club import Club
from service.club.play import attempts, countdowns
from service.club.play.attempts import Started


def start(club: Club, player_id: int, level: str, minutes: int | None = None) -> Started:
    countdowns.require_allowed(minutes)
    return attempts.start(club, player_id, take(club, level), countdown=minutes)


def take_once(club: Club, player_id: int, level: str, asked_at: datetime) -> int:
    """For a chat's request, which may come twice: the second time, it gets the same puzzle."""
    with club.database.read() as session:
        taken = session.scalar(
            select(AttemptRow.puzzle_id)
            .filter_by(player_id=player_id, state=State.OPEN, revision=0)
            .join(PuzzleRow)
            .where(AttemptRow.mode == Mode.PRACTICE, PuzzleRow.level == level)
            .where(AttemptRow.started_at >= asked_at)
        )
    return taken or take(club, level)
