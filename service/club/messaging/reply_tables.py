"""The table of the messages that did not go through at once."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index
from sqlalchemy.orm import Mapped, mapped_column

from service.club.messaging.tables import Fate, Job
from service.db.base import NEVER_REUSE_IDS, owner


class ReplyRow(Job):
    """One that is waiting is sent from here. One that is dropped is left to its own job."""

    __tablename__ = "replies"
    __table_args__ = (Index(None, "fate", "chat_id", "id"), NEVER_REUSE_IDS)

    chat_id: Mapped[int] = mapped_column(owner("chats.id"), index=True)
    cause: Mapped[str | None] = mapped_column(unique=True)
    """Which message of which update or delivery it is. An edit is safe to repeat, and has none."""
    fate: Mapped[Fate]
    doubts: Mapped[int]
    """How many tries had no answer, and so may have arrived."""
    message_id: Mapped[int | None]
    """Of the message that it edits, or that it became."""
    method: Mapped[str | None]
    form: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    file: Mapped[bytes | None]
    attempt_id: Mapped[int | None]
    """Whose live board it is."""
    made_at: Mapped[datetime] = mapped_column(index=True)
    due_at: Mapped[datetime]
