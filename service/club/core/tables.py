"""What every feature may keep: the admins' log, signs of life, single values and sent forms."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import Id, Table


class AdminActionRow(Table):
    __tablename__ = "admin_log"

    id: Mapped[Id]
    at: Mapped[datetime]
    admin: Mapped[str]
    action: Mapped[str]
    details: Mapped[str]
    reason: Mapped[str]
    request: Mapped[str | None] = mapped_column(unique=True)
    """The chat message that asked for it, which may be edited or delivered again."""


class HeartbeatRow(Table):
    """When a role that serves no HTTP last did its work."""

    __tablename__ = "heartbeats"

    role: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime]
    trusted_at: Mapped[datetime | None]
    """For the scheduler: the last pass that believed its clock."""
    newest_attempt_id: Mapped[int | None]
    """At that pass. Ids tell what began before a step of the clock, where times cannot."""


class KeyValueRow(Table):
    __tablename__ = "memos"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class FormRow(Table):
    """A form that has just been sent, and may come again."""

    __tablename__ = "forms"

    id: Mapped[Id]
    digest: Mapped[str] = mapped_column(unique=True)
    sent_at: Mapped[datetime] = mapped_column(index=True)
    answer: Mapped[str | None]
    """None while it is being acted on."""
