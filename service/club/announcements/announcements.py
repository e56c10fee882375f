"""The organiser's word to all subscribers or one group: drafted, looked at, and only then sent."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.announcements import audience, delivery
from service.club.announcements.tables import AnnouncementRow
from service.club.announcements.wording import checked_announcement
from service.club.core import admin_log
from service.club.core.club import Club
from service.club.core.errors import Conflict, NotFound
from service.club.core.identity import Identity
from service.club.core.paging import PAGE, Page, newest, page_of
from service.club.leagues.tables import LeagueRow
from service.db.base import is_id
from service.text.phrases import Phrase, Plural, Text


class Stage(StrEnum):
    DRAFT = "draft"
    SENDING = "sending"
    SENT = "sent"
    STOPPED = "stopped"

    @property
    def label(self) -> Text:
        return {
            Stage.DRAFT: Phrase("Draft"),
            Stage.SENDING: Phrase("On its way"),
            Stage.SENT: Phrase("Sent"),
            Stage.STOPPED: Phrase("Stopped"),
        }[self]


@dataclass(frozen=True)
class Announcement:
    id: int
    text: str
    stage: Stage
    group_id: int | None
    group_title: str | None
    sent_at: datetime | None
    chats: int
    """How many it is for. For a draft, as things stand now."""
    delivered: int = 0
    waiting: int = 0

    @property
    def progress(self) -> Text:
        return Plural(
            "Delivered to {delivered} of {count} chat.",
            "Delivered to {delivered} of {count} chats.",
            self.chats,
            delivered=self.delivered,
        )

    @property
    def missed(self) -> int:
        return self.chats - self.delivered - self.waiting


def sender(club: Identity) -> Text | str:
    """What stands above the text."""
    return club.name if club.is_named else Phrase("Announcement")


def draft(
    club: Club, text: str, group_id: int | None = None, request: str | None = None
) -> Announcement:
    """A `request` makes one announcement. If its text is edited, the old preview cannot send."""
    text = checked_announcement(text)
    with club.database.write() as session:
        audience.require_group(session, club, group_id)
        earlier = select(AnnouncementRow).filter_by(request=request).with_for_update()
        row = session.scalar(earlier) if request else None
        if row and not row.sent_at and row.text != text:
            session.delete(row)
            session.flush()
            group_id, row = row.group_id, None
        row = row or AnnouncementRow(
            text=text, group_id=group_id, request=request, drafted_at=club.now()
        )
        session.add(row)
        session.flush()
    return look(club, row.id)


def look(club: Club, announcement_id: int) -> Announcement:
    with club.database.read() as session:
        return _view(session, club, _find(session, announcement_id))


def text_of(club: Club, announcement_id: int) -> str | None:
    """For the sender. None if it has gone with its group."""
    with club.database.glance() as connection:
        return connection.scalar(select(AnnouncementRow.text).filter_by(id=announcement_id))


def readdress(club: Club, announcement_id: int, group_id: int | None) -> Announcement:
    """One that has been sent stays as it is."""
    with club.database.write() as session:
        row = _find(session, announcement_id, lock=True)
        if not row.sent_at:
            audience.require_group(session, club, group_id)
            row.group_id = group_id
    return look(club, announcement_id)


def send(club: Club, announcement_id: int, admin: str) -> Announcement:
    """A second time, it only tells how far the first has got."""
    # Counted first, so that no player's answer waits for it.
    found = look(club, announcement_id)
    if found.stage is Stage.DRAFT and not found.chats:
        raise Conflict(Phrase("Nobody would get it, so it has not been sent."))
    with club.database.write() as session:
        row = _find(session, announcement_id, lock=True)
        if not row.sent_at:
            row.group_id, row.chats = found.group_id, found.chats
            delivery.begin(session, club, row)
            whom = f"group {row.group_id}" if row.group_id else "all subscribers"
            admin_log.record(session, club.now(), admin, "announce", f"no. {row.id}, to {whom}")
    return look(club, announcement_id)


def cancel(club: Club, announcement_id: int, admin: str) -> Announcement | None:
    """A draft is thrown away. One that is on its way goes no further, and is returned."""
    with club.database.write() as session:
        row = _row(session, announcement_id, lock=True)
        if row is None or not row.sent_at:
            if row:
                session.delete(row)
            return None
        if delivery.waiting(session, club, row):
            delivery.stop(session, row)
            admin_log.record(session, club.now(), admin, "stop-announcement", f"no. {row.id}")
    return look(club, announcement_id)


def sent(club: Club, before: int | None = None, size: int = PAGE) -> Page[Announcement]:
    found = select(AnnouncementRow).where(AnnouncementRow.sent_at.is_not(None))
    with club.database.read() as session:
        rows = session.scalars(newest(found, AnnouncementRow.id, before, size)).all()
        return page_of([_view(session, club, row) for row in rows], size)


def _row(session: Session, announcement_id: int, lock: bool) -> AnnouncementRow | None:
    if not is_id(announcement_id):
        return None
    return session.get(AnnouncementRow, announcement_id, with_for_update=lock)


def _find(session: Session, announcement_id: int, lock: bool = False) -> AnnouncementRow:
    if row := _row(session, announcement_id, lock):
        return row
    raise NotFound(Phrase("That draft has been cancelled, replaced or cleared away."))


def _view(session: Session, club: Club, row: AnnouncementRow) -> Announcement:
    title = session.get_one(LeagueRow, row.group_id).title if row.group_id else None
    about = (row.group_id, title, row.sent_at)
    if not row.sent_at:
        chats = audience.size(session, club, row.group_id)
        return Announcement(row.id, row.text, Stage.DRAFT, *about, chats)
    delivered, waiting = delivery.delivered(session, row), delivery.waiting(session, club, row)
    stage = Stage.STOPPED if row.stopped else Stage.SENDING if waiting else Stage.SENT
    # Somebody may have subscribed while it was on its way.
    chats = max(row.chats, delivered + waiting)
    return Announcement(row.id, row.text, stage, *about, chats, delivered, waiting)
