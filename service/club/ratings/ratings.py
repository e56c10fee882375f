"""Some players' ratings. Their board is read like those of points."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.boards.board import value_of
from service.club.boards.tables import ScoreRow
from service.club.core.chores import BATCH
from service.club.progress.rating_board import BOARD as BOARD
from service.club.progress.rating_board import is_provisional


@dataclass(frozen=True)
class Rating:
    value: int
    """Higher is better."""
    solves: int
    """How many it rests on."""

    @property
    def provisional(self) -> bool:
        return is_provisional(self.solves)


def ratings_of(session: Session, player_ids: Collection[int]) -> dict[int, Rating]:
    """Those who have no rating are left out."""
    stored = select(ScoreRow.player_id, ScoreRow.score, ScoreRow.detail).filter_by(board=BOARD.key)
    found, remaining = {}, iter(player_ids)
    while some := list(islice(remaining, BATCH)):
        for player_id, score, solves in session.execute(stored.where(ScoreRow.player_id.in_(some))):
            found[player_id] = Rating(value_of(score), solves)
    return found
