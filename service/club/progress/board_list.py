"""The boards that results go on: one for each daily, those of points, and that of streaks."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from service.club.boards.board import Board
from service.club.progress.standing import MarkedScore, Standing
from service.text.phrases import Text

PUZZLE, POINTS, STREAK = KINDS_OF_KEY = "puzzle:", "points:", "streak"


class Entry(NamedTuple):
    rank: int | None
    """None while the result is held as too fast."""
    name: str | Text
    score_ms: int
    penalty_ms: int
    is_me: bool

    @property
    def result(self) -> MarkedScore:
        """That its puzzle was replaced is said once, above the board."""
        if self.rank is None:
            return MarkedScore(Standing.HELD, self.score_ms, (Standing.HELD.label,))
        return MarkedScore(Standing.RANKED, self.score_ms, ())


class Place(NamedTuple):
    rank: int | None
    name: str | Text
    value: int
    is_me: bool


def _place(rank: int | None, name: str | Text, value: int, _: int, is_me: bool) -> Place:
    return Place(rank, name, value, is_me)


@lru_cache
def of_puzzle(puzzle_id: int) -> Board[Entry]:
    return Board(f"{PUZZLE}{puzzle_id}", band_width=1000, show=Entry)


@lru_cache
def of_points(key: str) -> Board[Place]:
    return Board(key, band_width=16, show=_place, more_is_better=True)


ALL_TIME = of_points(f"{POINTS}all")
STREAKS = Board(STREAK, band_width=1, show=_place, more_is_better=True)


@lru_cache
def keys_of_points(day: date) -> tuple[str, str, str]:
    """Of the day's week, of its month, and of all time."""
    return f"{POINTS}{day:%G-W%V}", f"{POINTS}{day:%Y-%m}", ALL_TIME.key
