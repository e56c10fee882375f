"""Who may enter a members-only club in their own right, and the invitations that let them."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import NEVER_REUSE_IDS, Id, Table, owner


class Way(StrEnum):
    """How a member came in."""

    INVITATION = "invitation"
    APPROVAL = "approval"
    WITH_ALL = "with-all"
    ADMIN = "admin"
    GROUP = "group"
    """Never stored: it lasts only while they are in the group."""


class InvitationRow(Table):
    __tablename__ = "invitations"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    digest: Mapped[str] = mapped_column(unique=True)
    note: Mapped[str]
    people: Mapped[int]
    used: Mapped[int] = mapped_column(default=0)
    """Never counted down, so deleting an account frees no place for another."""
    expires_at: Mapped[datetime]
    withdrawn: Mapped[bool] = mapped_column(default=False)
    needs_approval: Mapped[bool] = mapped_column(default=False)
    asked: Mapped[int] = mapped_column(default=0)
    """Never counted down either, so nobody can pester the admins without end."""


class AdmissionRow(Table):
    __tablename__ = "admissions"

    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True)
    invitation_id: Mapped[int | None] = mapped_column(ForeignKey("invitations.id"), index=True)
    admitted_at: Mapped[datetime]
    way: Mapped[Way] = mapped_column(default=Way.INVITATION)


class JoinRequestRow(Table):
    """It goes when it is approved."""

    __tablename__ = "join_requests"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    player_id: Mapped[int] = mapped_column(owner("players.id"), unique=True)
    invitation_id: Mapped[int] = mapped_column(ForeignKey("invitations.id"), index=True)
    asked_at: Mapped[datetime]
    expires_at: Mapped[datetime]
    declined: Mapped[bool] = mapped_column(default=False)


class RemovalRow(Table):
    """Of a Telegram account if the player has one, so that deleting the player does not lift it."""

    __tablename__ = "removals"

    id: Mapped[Id]
    player_id: Mapped[int | None] = mapped_column(owner("players.id"), unique=True)
    telegram_id: Mapped[int | None] = mapped_column(unique=True)
    removed_at: Mapped[datetime]
