"""The scores on every board, and the counts that spare a rank a scan. `rebuild` derives both."""

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import IN_KEY_ORDER, Table, owner


class ScoreRow(Table):
    """A board's rows run from the lowest `score` up, and then by `entry`."""

    __tablename__ = "scores"
    __table_args__ = (Index(None, "board", "score", "entry"), IN_KEY_ORDER)

    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True)
    board: Mapped[str] = mapped_column(primary_key=True)
    entry: Mapped[int] = mapped_column(primary_key=True)
    score: Mapped[int]
    band: Mapped[int]
    """The lowest score that is counted together with this one."""
    detail: Mapped[int]
    """A second figure to show, which has no part in the order."""


class BandRow(Table):
    """How many scores of a board fall in each band. The band `ALL_RANKED` is a sum of others."""

    __tablename__ = "bands"
    __table_args__ = IN_KEY_ORDER

    board: Mapped[str] = mapped_column(primary_key=True)
    band: Mapped[int] = mapped_column(primary_key=True)
    scores: Mapped[int]
