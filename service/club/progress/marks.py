"""How a championship is scored: a mark for each solve, and a total of the best days."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from service.club.attempts.scoring import milliseconds
from service.club.boards.board import Board, Score
from service.puzzles.kind import Level
from service.text.phrases import Text

FULL_MARK = 1000
KIND_OF_KEY = "championship:"
EVERYBODY = 0
"""In place of a division: the board that has them all."""

Marks = Mapping[str, Mapping[str, int]]
"""A player's best mark, by day and by level."""


def mark_for(level: Level, score_ms: int) -> int:
    """The full mark for no time at all, half for the level's typical score, and on towards 0."""
    typical_ms = milliseconds(level.typical)
    return round(FULL_MARK * typical_ms / (typical_ms + score_ms))


def score_for(level: Level, mark: int) -> int:
    """The slowest score, in whole seconds, that is sure of this mark."""
    score_ms = milliseconds(level.typical) * (FULL_MARK - mark) // mark
    return score_ms - score_ms % 1000


class Total(NamedTuple):
    rank: int | None
    name: str | Text
    value: int
    days: int
    """How many count towards it."""
    is_me: bool


class Terms(NamedTuple):
    """All that scoring needs to know of a championship."""

    id: int
    first_day: date
    last_day: date
    levels: tuple[str, ...]
    best_days: int
    divisions: int

    @classmethod
    def read(cls, id_: str, first: str, last: str, levels: str, *counts: str) -> "Terms":
        days = date.fromisoformat(first), date.fromisoformat(last)
        return cls(int(id_), *days, tuple(levels.split(",")), *map(int, counts))

    def covers(self, day: date, level: str) -> bool:
        return self.first_day <= day <= self.last_day and level in self.levels

    def board(self, division: int = EVERYBODY) -> Board[Total]:
        """Without divisions, everybody's board is also that of the first."""
        key = f"{KIND_OF_KEY}{self.id}:{division if self.divisions > 1 else EVERYBODY}"
        return Board(key, self.best_days * len(self.levels), Total, more_is_better=True)

    @property
    def keys(self) -> set[str]:
        return {self.board(division).key for division in range(self.divisions + 1)}

    def days(self, marks: Marks) -> list[tuple[str, int]]:
        """Each day with the sum of its marks: the best first, and of equals the earlier."""
        first, last = str(self.first_day), str(self.last_day)
        sums = (
            (day, sum(mark for level, mark in levels.items() if level in self.levels))
            for day, levels in marks.items()
            if first <= day <= last
        )
        return sorted((each for each in sums if each[1]), key=lambda each: (-each[1], each[0]))

    def scores(self, player_id: int, division: int, marks: Marks) -> set[Score]:
        counting = [total for _, total in self.days(marks)[: self.best_days]]
        return {
            self.board(each).score(player_id, sum(counting), detail=len(counting))
            for each in (EVERYBODY, division)
            if counting
        }


def championship_of(key: str) -> int:
    return int(key.split(":")[1])
