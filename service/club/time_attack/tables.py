"""Time attack's runs, which are soon thrown away, and the bests. A run's grids are attempts."""

from datetime import datetime

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import NEVER_REUSE_IDS, Id, Table, owner, unique_where


class AttackRunRow(Table):
    __tablename__ = "attack_runs"
    __table_args__ = (
        unique_where("uq_attack_runs_on", "player_id", where="NOT closed"),
        Index(None, "closed", "ends_at"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[Id]
    player_id: Mapped[int] = mapped_column(owner("players.id"), index=True)
    started_at: Mapped[datetime]
    ends_at: Mapped[datetime]
    closed: Mapped[bool] = mapped_column(default=False)
    """Whether it has been settled."""
    too_fast: Mapped[bool] = mapped_column(default=False)
    """One of its grids was, or has no known time."""
    void: Mapped[bool] = mapped_column(default=False)
    """An admin has struck out its player's best since it closed, so it can set none."""
    new_record: Mapped[bool] = mapped_column(default=False)
    request: Mapped[str | None]
    """The chat update that started it, which may be delivered again."""
    chatted_at: Mapped[datetime | None]
    """When it was first shown in the chat."""
    told: Mapped[bool] = mapped_column(default=False)
    """Whether the player has had the score in answer to something, and needs no message."""

    def is_over(self, now: datetime) -> bool:
        """Settled or not."""
        return self.closed or now >= self.ends_at


class AttackBestRow(Table):
    __tablename__ = "attack_bests"

    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True)
    solved: Mapped[int]
    time_ms: Mapped[int]
    merit: Mapped[int]
    """Both figures as one, of which more is better."""
    set_at: Mapped[datetime]
