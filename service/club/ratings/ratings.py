"""Read the ratings: some players', or the board of them all."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from service.club.boards import reading
from service.club.boards.board import Board, Page, value_of
from service.club.boards.tables import ScoreRow
from service.club.core.chores import BATCH
from service.club.core.club import Club
from service.text.phrases import Text

ESTABLISHED_AFTER = 5


@dataclass(frozen=True)
class Rating:
    value: int
    """Higher is better."""
    solves: int
    """How many it rests on."""

    @property
    def provisional(self) -> bool:
        return self.solves < ESTABLISHED_AFTER


class Rated(NamedTuple):
    rank: int | None
    name: str | Text
    value: int
    solves: int
    is_me: bool

    @property
    def provisional(self) -> bool:
        return self.solves < ESTABLISHED_AFTER


BOARD = Board("rating", band_width=2, show=Rated, more_is_better=True)


def ratings_of(session: Session, player_ids: Collection[int]) -> dict[int, Rating]:
    """Those who have no rating are left out."""
    stored = select(ScoreRow.player_id, ScoreRow.score, ScoreRow.detail).filter_by(board=BOARD.key)
    found, remaining = {}, iter(player_ids)
    while some := list(islice(remaining, BATCH)):
        for player_id, score, solves in session.execute(stored.where(ScoreRow.player_id.in_(some))):
            found[player_id] = Rating(value_of(score), solves)
    return found


def board(
    club: Club,
    viewer_id: int | None,
    limit: int,
    cursor: str | None = None,
    members: Select[int] | None = None,
) -> Page[Rated]:
    with club.database.read() as session:
        [page] = reading.pages(session.connection(), [BOARD], viewer_id, limit, cursor, members)
        return page
