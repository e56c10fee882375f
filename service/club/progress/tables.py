"""Results, and what they have earned."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, text
from sqlalchemy.orm import Mapped, mapped_column

from service.club.progress.standing import Standing
from service.db.base import Table, index_where, owner

IS_HELD = text("standing = 'held'")
IS_UNPOSTED = text("unposted")


class ResultRow(Table):
    __tablename__ = "results"
    __table_args__ = (
        Index(None, "puzzle_id"),
        Index(None, "player_id", "streak_day"),
        index_where("ix_results_held", "attempt_id", where=IS_HELD.text),
        index_where("ix_results_unposted", "attempt_id", where=IS_UNPOSTED.text),
    )

    attempt_id: Mapped[int] = mapped_column(owner("attempts.id"), primary_key=True)
    puzzle_id: Mapped[int] = mapped_column(ForeignKey("puzzles.id"))
    player_id: Mapped[int] = mapped_column(owner("players.id"))
    standing: Mapped[Standing]
    elapsed_ms: Mapped[int]
    score_ms: Mapped[int]
    points: Mapped[int]
    new_record: Mapped[bool]
    podium: Mapped[bool] = mapped_column(default=False)
    """Whether it ranked in the first three when its day was settled."""
    streak_day: Mapped[date | None]
    """The day that this solve counts for; none if it came after that day had closed."""
    unposted: Mapped[bool] = mapped_column(default=False)
    """The standings in its player's groups have yet to take it in."""


class FiguresRow(Table):
    """A player's running figures, so that a solve reads no history. It comes with their first."""

    __tablename__ = "figures"

    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True)
    version: Mapped[int]
    """Raised by whoever changes the player's results, scores or achievements."""
    figures: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """None while they are still to be derived from the results."""


class AchievementRow(Table):
    __tablename__ = "achievements"

    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True)
    code: Mapped[str] = mapped_column(primary_key=True)
    attempt_id: Mapped[int | None] = mapped_column(owner("attempts.id"), index=True)
    """The solve that announces it."""
    contest_id: Mapped[int | None]
    """Or the duel whose verdict does. One with neither waits for the next solve."""
    earned_at: Mapped[datetime]
