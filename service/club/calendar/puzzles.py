"""Stored puzzles: finding one, and what anybody may know of it."""

from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.calendar.days import Day
from service.club.calendar.tables import Purpose as Purpose
from service.club.calendar.tables import PuzzleRow
from service.club.core.errors import NotFound
from service.db.base import is_id
from service.puzzles.catalogue import KIND_OF, LEVELS
from service.puzzles.kind import Kind, Level, Puzzle
from service.text.phrases import Phrase, Text

TITLES = {
    Purpose.PRACTICE: Phrase("Practice"),
    Purpose.DUEL: Phrase("Duel"),
    Purpose.TIME_ATTACK: Phrase("Time attack"),
}


@dataclass(frozen=True)
class Listed:
    """What anybody may know of a puzzle."""

    id: int
    level: Level
    purpose: Purpose
    day: Day | None
    """None unless it is a daily."""
    retired: bool

    @property
    def kind(self) -> Kind:
        return KIND_OF[self.level.name]

    @property
    def occasion(self) -> Text:
        """What names it, beside its level, if it has no day."""
        return TITLES[self.purpose]

    @classmethod
    def of(cls, row: PuzzleRow) -> "Listed":
        day = Day.of(row.dates) if row.dates else None
        return cls(row.id, LEVELS[row.level], row.purpose, day, row.retired_at is not None)


def find_puzzle(session: Session, puzzle_id: int) -> PuzzleRow:
    row = session.get(PuzzleRow, puzzle_id) if is_id(puzzle_id) else None
    if row is None:
        raise no_such_puzzle()
    return row


def find_daily(session: Session, puzzle_id: int) -> tuple[PuzzleRow, Day]:
    row = find_puzzle(session, puzzle_id)
    if row.dates is None:
        raise no_such_puzzle()
    return row, Day.of(row.dates)


def is_live(row: PuzzleRow, now: datetime) -> bool:
    """Whether it is a daily whose day has not closed: one that counts, and is kept secret."""
    return row.dates is not None and now < row.dates.closes_at


def no_such_puzzle() -> NotFound:
    return NotFound(Phrase("There is no such puzzle."))


def replacement_of(session: Session, row: PuzzleRow) -> int | None:
    """The id of the puzzle that now stands in a retired one's slot."""
    if row.retired_at is None:
        return None
    slot = (PuzzleRow.day == row.day) & (PuzzleRow.level == row.level)
    return session.scalar(select(PuzzleRow.id).where(slot, PuzzleRow.retired_at.is_(None)))


def contents_of(row: PuzzleRow) -> Puzzle:
    return Puzzle(row.level, row.grid, row.solution, row.rating, tuple(row.techniques), row.par)


def puzzles_of(session: Session, day: date) -> list[PuzzleRow]:
    return sorted(session.scalars(select(PuzzleRow).filter_by(day=day)), key=lineup_order)


def lineup_order(row: PuzzleRow) -> tuple[int, int]:
    """Each is followed by those that it has replaced."""
    return list(LEVELS).index(row.level), -row.id
