"""The board of ratings, which the package `ratings` fills."""

from typing import NamedTuple

from sqlalchemy import exists

from service.club.boards.board import Board
from service.club.boards.tables import ScoreRow
from service.text.phrases import Text

ESTABLISHED_AFTER = 5


class Rated(NamedTuple):
    rank: int | None
    name: str | Text
    value: int
    solves: int
    is_me: bool

    @property
    def provisional(self) -> bool:
        return is_provisional(self.solves)


BOARD = Board("rating", band_width=2, show=Rated, more_is_better=True)
ANYBODY_RATED = exists().where(ScoreRow.board == BOARD.key)


def is_provisional(solves: int) -> bool:
    return solves < ESTABLISHED_AFTER
