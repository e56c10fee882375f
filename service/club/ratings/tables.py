"""What the ratings were worked out from. They themselves are scores on a board."""

from datetime import date

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import Table


class RatingRoundRow(Table):
    """The latest round of rating everybody. There is one row."""

    __tablename__ = "rating_round"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    settling: Mapped[str]
    """The last settling of a day that it takes in."""
    first_day: Mapped[date]
    pars: Mapped[dict[str, tuple[float, int]]] = mapped_column(JSON)
    """By puzzle."""
    rated_up_to: Mapped[int | None]
    """A player's id, or None once all are rated."""
