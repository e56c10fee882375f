"""Private boards: a league of friends, or a Telegram group."""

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
