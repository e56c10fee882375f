"""Who may enter a members-only club in their own right, and the invitations that let them."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import NEVER_REUSE_IDS, Id, Table, owner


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


class AdmissionRow(Table):
    __tablename__ = "admissions"

    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True)
    invitation_id: Mapped[int | None] = mapped_column(ForeignKey("invitations.id"), index=True)
    """None for a player who was admitted along with all the others."""
    admitted_at: Mapped[datetime]
