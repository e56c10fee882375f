"""Why a grid cannot be published: the club has it already, so somebody may know its solution."""

from collections.abc import Collection

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.calendar.tables import Purpose, PuzzleRow
from service.puzzles.catalogue import LEVELS
from service.text.phrases import Phrase, Text


def of_grids(session: Session, grids: Collection[str]) -> dict[str, Text]:
    stored = session.scalars(select(PuzzleRow).where(PuzzleRow.grid.in_(grids)))
    return {row.grid: _use_of(row) for row in stored}


def _use_of(row: PuzzleRow) -> Text:
    if row.day:
        level = LEVELS[row.level].title
        return Phrase("Already used: it is the {level} of {date}.", level=level, date=row.day)
    if row.special:
        return Phrase("Already used: it is in the special “{title}”.", title=row.special.title)
    if row.purpose is Purpose.WAITING:
        return Phrase("Already used: it is waiting to be a daily.")
    return Phrase("Already used: it is one of the club's practice puzzles.")
