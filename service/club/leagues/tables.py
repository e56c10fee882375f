"""Private boards: a league of friends, or a Telegram group."""

from datetime import date, datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import NEVER_REUSE_IDS, Id, Table, owner, unique_where


class LeagueRow(Table):
    """For a group or channel, the id outlasts the chat's, which changes on an upgrade."""

    __tablename__ = "leagues"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    title: Mapped[str]
    chat_id: Mapped[int | None] = mapped_column(owner("chats.id"), unique=True)
    secret: Mapped[str | None] = mapped_column(unique=True)
    """Of the invite link, which members can look up. A group has neither link nor owner."""
    approved: Mapped[bool] = mapped_column(default=False)
    """Whether an admin lets this group's members into a members-only club."""


class MemberRow(Table):
    __tablename__ = "members"
    __table_args__ = (unique_where("uq_members_owner", "league_id", where="is_owner"),)

    league_id: Mapped[int] = mapped_column(owner("leagues.id"), primary_key=True)
    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True, index=True)
    is_owner: Mapped[bool] = mapped_column(default=False)
    """Not a key of the league's: setting one would wait for the heir's lock, and could deadlock."""


class Story(StrEnum):
    """How much a group is told."""

    OFF = "off"
    WINNERS = "winners"
    """The morning post names yesterday's, and a change of one is told."""
    ALL = "all"


class GroupRow(Table):
    """What a league has besides, if it is a group or channel."""

    __tablename__ = "groups"

    league_id: Mapped[int] = mapped_column(owner("leagues.id"), primary_key=True)
    is_channel: Mapped[bool | None] = mapped_column(default=False)
    """None in those of format 1, until Telegram has been asked."""
    story: Mapped[Story] = mapped_column(default=Story.WINNERS)
    pins: Mapped[bool | None]
    pinned_id: Mapped[int | None]
    asked_up_to: Mapped[int | None]
    """The last player of whom Telegram was asked if they are in it. None without the bot there."""


class SightingRow(Table):
    """A Telegram account that has been seen in a group, whether or not it is a player's."""

    __tablename__ = "sightings"
    __table_args__ = (UniqueConstraint("league_id", "telegram_id"),)

    id: Mapped[Id]
    league_id: Mapped[int] = mapped_column(owner("leagues.id"))
    telegram_id: Mapped[int] = mapped_column(index=True)
    seen_at: Mapped[datetime] = mapped_column(index=True)
    stays_off: Mapped[bool] = mapped_column(default=False)
    """They have left the group's board by choice."""


class Event(StrEnum):
    LEAD = "lead"
    WINNER = "winner"
    STREAK = "streak"


class LineRow(Table):
    """Something that has happened in a group's day. A puzzle's last line names its leader."""

    __tablename__ = "story_lines"
    __table_args__ = (Index(None, "league_id", "day"),)

    id: Mapped[Id]
    league_id: Mapped[int] = mapped_column(owner("leagues.id"))
    day: Mapped[date] = mapped_column(index=True)
    event: Mapped[Event]
    player_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL", onupdate="CASCADE"), index=True
    )
    puzzle_id: Mapped[int | None] = mapped_column(owner("puzzles.id"), index=True)
    value: Mapped[int]
    chapter: Mapped[int | None]
    """The message that tells it. None if it was only noted."""
