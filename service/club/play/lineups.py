"""Which puzzles a day offers. Nothing here shows a grid."""

from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.attempts.tables import FOREMOST_ATTEMPT, AttemptRow, State
from service.club.calendar.days import Day, find_today, opened_day, stored_day
from service.club.calendar.puzzles import Listed
from service.club.calendar.tables import PuzzleRow
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.play.access import opened_puzzle
from service.club.progress.standing import Standing
from service.club.progress.tables import ResultRow
from service.puzzles.catalogue import LEVELS
from service.text.phrases import Phrase


@dataclass(frozen=True)
class Slot:
    """A puzzle of the line-up, and how far one player has got with it."""

    puzzle: Listed
    state: State | None = None
    score_ms: int | None = None
    standing: Standing | None = None
    unfinished_id: int | None = None
    """A puzzle that this one has replaced, on which the player's attempt is still open."""

    @property
    def next_to_play(self) -> int:
        return (self.state is None and self.unfinished_id) or self.puzzle.id


@dataclass(frozen=True)
class Lineup:
    day: Day
    closed: bool
    slots: tuple[Slot, ...]

    def puzzle(self, level: str) -> Listed:
        return self.slot(level).puzzle

    def slot(self, level: str) -> Slot:
        for slot in self.slots:
            if slot.puzzle.level.name == level:
                return slot
        raise NotFound(
            Phrase(
                "There is no {level} puzzle on {date}.",
                level=LEVELS[level].title,
                date=self.day.date,
            )
        )


def lineup(club: Club, day: date | None = None, player_id: int | None = None) -> Lineup:
    """A day's puzzles, today's by default. A day to come is not found."""
    now = club.now()
    with club.database.read() as session:
        return find_lineup(session, opened_day(session, club, day), now, player_id)


def planned_lineup(club: Club, day: date | None = None) -> Lineup:
    """For admins, who may also see the days to come."""
    now = club.now()
    with club.database.read() as session:
        found = stored_day(session, club, day) if day else find_today(session, now, club.zone)
        return find_lineup(session, found, now)


def listed(club: Club, puzzle_id: int) -> Listed:
    with club.database.read() as session:
        return Listed.of(opened_puzzle(session, club, puzzle_id))


def find_lineup(session: Session, day: Day, now: datetime, player_id: int | None = None) -> Lineup:
    mine = (AttemptRow.puzzle_id == PuzzleRow.id) & (AttemptRow.player_id == player_id)
    rows = session.execute(
        select(PuzzleRow, AttemptRow.state, ResultRow.score_ms, ResultRow.standing)
        .outerjoin(AttemptRow, mine)
        .outerjoin(ResultRow, ResultRow.attempt_id == AttemptRow.id)
        .where(PuzzleRow.day == day.date)
        .order_by(*FOREMOST_ATTEMPT)
    ).all()
    unfinished = {
        row.level: row.id for row, state, *_ in rows if row.retired_at and state is State.OPEN
    }
    slots = {
        row.level: Slot(Listed.of(row), state, score_ms, standing, unfinished.get(row.level))
        for row, state, score_ms, standing in reversed(rows)
        if row.retired_at is None
    }
    return Lineup(day, now >= day.closes_at, tuple(slots[name] for name in LEVELS if name in slots))
