"""Specials. They are kept here, since whoever reads a puzzle needs to know when it is open."""

from datetime import date, datetime

from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import NEVER_REUSE_IDS, Id, Table


class SpecialRow(Table):
    __tablename__ = "specials"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: Mapped[Id]
    title: Mapped[str]
    author: Mapped[str]
    note: Mapped[str]
    first_day: Mapped[date]
    last_day: Mapped[date]
    opens_at: Mapped[datetime]
    ends_at: Mapped[datetime]
    """The end of its last day, or the moment at which it was withdrawn. No later start ranks."""
    closes_at: Mapped[datetime] = mapped_column(index=True)
    """Until then a game begun in time ranks, so its puzzles are kept secret."""
    announced: Mapped[bool] = mapped_column(default=False)
    withdrawn: Mapped[bool] = mapped_column(default=False)
    """It is kept only for those who had started one of its puzzles."""
