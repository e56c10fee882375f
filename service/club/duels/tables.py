"""Duels. The play itself is in each player's attempt at the duel's puzzle."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from service.club.calendar.tables import PuzzleRow
from service.db.base import NEVER_REUSE_IDS, Id, Table, owner, unique_where

# A duel outlives one player's account, since it is the other's history too.
Seat = Annotated[
    int | None, mapped_column(ForeignKey("players.id", ondelete="SET NULL"), index=True)
]


class Ending(StrEnum):
    """The first four have a winner, and say how the other lost."""

    SLOWER = "slower"
    FORFEIT = "forfeit"
    OUT_OF_TIME = "out_of_time"
    TOO_FAST = "too_fast"
    DRAW = "draw"
    NO_WINNER = "no_winner"
    UNTIMED = "untimed"
    LAPSED = "lapsed"
    CALLED_OFF = "called_off"
    DECLINED = "declined"


class DuelRow(Table):
    __tablename__ = "duels"
    __table_args__ = (
        UniqueConstraint("challenger_id", "request"),
        unique_where("uq_duels_rematch", "rematch_of", where="ending IS NULL"),
        Index(None, "ending", "closes_at"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[Id]
    puzzle_id: Mapped[int] = mapped_column(ForeignKey("puzzles.id"), unique=True)
    secret: Mapped[str | None] = mapped_column(unique=True)
    """Of the invitation's link. A rematch has none: its rival is known from the start."""
    rematch_of: Mapped[int | None] = mapped_column(ForeignKey("duels.id"), index=True)
    request: Mapped[str | None]
    """The chat update that asked for it, which may be delivered again."""
    challenger_id: Mapped[Seat]
    rival_id: Mapped[Seat]
    winner_id: Mapped[Seat]
    accepted: Mapped[bool] = mapped_column(default=False)
    deserted: Mapped[bool] = mapped_column(default=False)
    """One of the two has deleted their account."""
    closes_at: Mapped[datetime]
    ending: Mapped[Ending | None]

    puzzle: Mapped[PuzzleRow] = relationship(lazy="joined", innerjoin=True)

    @property
    def seats(self) -> tuple[int | None, int | None]:
        return self.challenger_id, self.rival_id


class OpenChallengeRow(Table):
    """The group in which a duel was offered."""

    __tablename__ = "open_challenges"

    duel_id: Mapped[int] = mapped_column(owner("duels.id"), primary_key=True)
    chat_id: Mapped[int] = mapped_column(owner("chats.id"), index=True)
