"""What the organiser has told the club, or is about to."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import NEVER_REUSE_IDS, Id, Table, owner


class AnnouncementRow(Table):
    __tablename__ = "announcements"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    text: Mapped[str]
    group_id: Mapped[int | None] = mapped_column(owner("leagues.id"), index=True)
    """None for all subscribers."""
    request: Mapped[str | None] = mapped_column(unique=True)
    """The chat message that drafted it, which may be edited or delivered again."""
    drafted_at: Mapped[datetime]
    sent_at: Mapped[datetime | None]
    """None in a draft."""
    queued_up_to: Mapped[int | None]
    """The last private chat that has been put in the outbox. None unless more may follow."""
    stopped: Mapped[bool] = mapped_column(default=False)
    chats: Mapped[int] = mapped_column(default=0)
    """How many it was for when it was sent."""
    delivered: Mapped[int | None]
    """Noted once it has expired, since the outbox forgets."""
