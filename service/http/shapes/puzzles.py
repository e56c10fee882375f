"""A puzzle, without its grid."""

import datetime
from typing import Self

from pydantic import BaseModel, Field

from service.club.calendar.puzzles import Listed


class Puzzle(BaseModel):
    id: int
    kind: str
    level: str
    date: datetime.date | None = Field(description="Null unless it is a daily.")

    @classmethod
    def of(cls, puzzle: Listed) -> Self:
        return cls(
            id=puzzle.id,
            kind=puzzle.kind.name,
            level=puzzle.level.name,
            date=puzzle.day.date if puzzle.day else None,
        )
