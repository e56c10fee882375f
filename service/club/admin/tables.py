"""The tables behind the admin pages."""

from datetime import date, datetime

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import Table, owner


class AdminKeyRow(Table):
    """A link into the admin pages, or the session that it was exchanged for."""

    __tablename__ = "admin_keys"

    digest: Mapped[str] = mapped_column(primary_key=True)
    is_link: Mapped[bool]
    admin: Mapped[str]
    expires_at: Mapped[datetime]


class DayFiguresRow(Table):
    """Counted by the scheduler, so that a plot reads no results."""

    __tablename__ = "day_figures"

    day: Mapped[date] = mapped_column(owner("days.day"), primary_key=True)
    players: Mapped[int]
    median_ms: Mapped[dict[str, int]] = mapped_column(JSON)
    """By level."""
    counted_at: Mapped[datetime]
