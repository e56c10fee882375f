"""The tables behind the bot: chats, their schedules, and the queues in and out."""

from datetime import date, datetime, time
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import NEVER_REUSE_IDS, Id, Table, owner


class ChatRow(Table):
    __tablename__ = "chats"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    timezone: Mapped[str | None]
    language: Mapped[str | None]
    """A group's choice, or the language of a player's Telegram client."""
    thread_id: Mapped[int | None]
    """The topic of a forum that the daily goes to."""
    prompt: Mapped[str | None]
    """What the bot is waiting to be told."""
    offered: Mapped[bool] = mapped_column(default=False)
    """Whether a player who came in from a group has been offered a subscription."""
    levels: Mapped[str | None]
    """Those that its card shows, with spaces between them. None for all."""


class Topic(StrEnum):
    DAILY = "daily"
    REMINDER = "reminder"
    STANDINGS = "standings"
    REPLACED = "replaced"
    BEHIND = "behind"
    RECAP = "recap"
    DUEL = "duel"
    ATTACK = "attack"
    STORY = "story"
    POST = "post"
    REWRITE = "rewrite"
    SPECIAL = "special"
    ANNOUNCEMENT = "announcement"
    CHAMPIONSHIP = "championship"
    ADMISSION = "admission"
    ALERT = "alert"


class ScheduleRow(Table):
    """Something that a chat gets at a local time, every day or every Monday."""

    __tablename__ = "schedules"

    chat_id: Mapped[int] = mapped_column(owner("chats.id"), primary_key=True)
    topic: Mapped[Topic] = mapped_column(primary_key=True)
    local_time: Mapped[time]
    level: Mapped[str | None]
    next_day: Mapped[date]
    next_due_at: Mapped[datetime] = mapped_column(index=True)


class Job(Table):
    """A row of a queue. If its worker dies, the lease runs out and another takes it."""

    __abstract__ = True

    id: Mapped[Id]
    chat_id: Mapped[int]
    tries: Mapped[int] = mapped_column(default=0)
    leased_until: Mapped[datetime | None]


class Fate(StrEnum):
    WAITING = "waiting"
    SENT = "sent"
    DROPPED = "dropped"


class DeliveryRow(Job):
    """The outbox: one row for each message that the bot sends unasked."""

    __tablename__ = "deliveries"
    __table_args__ = (
        UniqueConstraint("chat_id", "topic", "subject"),
        Index(None, "fate", "due_at"),
        Index(None, "fate", "expires_at"),
        NEVER_REUSE_IDS,
    )

    topic: Mapped[Topic]
    subject: Mapped[str]
    """A date, an id, or the view that a group's post is to show."""
    fate: Mapped[Fate] = mapped_column(default=Fate.WAITING)
    posted_at: Mapped[datetime]
    due_at: Mapped[datetime]
    expires_at: Mapped[datetime]
    trouble: Mapped[str | None]
    message_id: Mapped[int | None]
    stale: Mapped[bool] = mapped_column(default=False, index=True)
    """For standings and stories: a result has come in since they were last looked at."""


class UpdateRow(Job):
    """The inbox: one row for each update from Telegram."""

    __tablename__ = "updates"
    __table_args__ = (Index(None, "handled", "chat_id", "id"), NEVER_REUSE_IDS)

    update_id: Mapped[int] = mapped_column(unique=True)
    payload: Mapped[dict[str, Any]] = mapped_column(JSON)
    """Emptied once it is handled."""
    sent_at: Mapped[datetime]
    received_at: Mapped[datetime] = mapped_column(index=True)
    handled: Mapped[bool] = mapped_column(default=False)


class PaceRow(Table):
    """How far ahead a lane's allowance of messages has been spent, as a Unix time."""

    __tablename__ = "pace"

    lane: Mapped[str] = mapped_column(primary_key=True)
    spent_until: Mapped[float]


class PostRow(Table):
    """A message in a group that the bot can write again."""

    __tablename__ = "posts"
    __table_args__ = (UniqueConstraint("chat_id", "message_id"),)

    id: Mapped[Id]
    chat_id: Mapped[int]
    message_id: Mapped[int]
    view: Mapped[str]
    has_picture: Mapped[bool]
    written_at: Mapped[datetime] = mapped_column(index=True)


class MentionRow(Table):
    __tablename__ = "mentions"

    post_id: Mapped[int] = mapped_column(owner("posts.id"), primary_key=True)
    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True, index=True)
