"""An announcement's way through the outbox.

It goes in a batch at a time, and only while the outbox keeps up. So however many get it, a card
never finds more than three batches ahead, and no write takes long.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Select, delete, func, select
from sqlalchemy.orm import Session

from service.club.announcements import audience
from service.club.announcements.tables import AnnouncementRow
from service.club.core.chores import Chore, sweep
from service.club.core.club import Club
from service.club.messaging import leases, outbox
from service.club.messaging.tables import DeliveryRow, Fate, ScheduleRow, Topic

# What Telegram takes between two passes of the scheduler.
BATCH = 140
# Two passes, or the end of one batch would always keep the next one out.
BEHIND_AFTER = timedelta(seconds=10)
TRIED_FOR = timedelta(days=2)
DRAFTS_KEEP = timedelta(days=7)


def begin(session: Session, club: Club, row: AnnouncementRow) -> None:
    """The groups go first and all at once: an upgrade to a supergroup changes their ids."""
    row.sent_at = club.now()
    _post(session, club, row, audience.group_chats(club, row.group_id))
    if row.group_id is None:
        _post_next_batch(session, club, row)


def stop(session: Session, row: AnnouncementRow) -> None:
    row.stopped, row.queued_up_to = True, None
    waiting = leases.update_in_order(DeliveryRow, *_letters(row, Fate.WAITING))
    session.connection().execute(waiting.values(fate=Fate.DROPPED, trouble="stopped"))


def delivered(session: Session, row: AnnouncementRow) -> int:
    return _count(session, row, Fate.SENT) if row.delivered is None else row.delivered


def waiting(session: Session, club: Club, row: AnnouncementRow) -> int:
    if club.now() >= _expiry(row):
        return 0
    to_come = row.queued_up_to and audience.count(
        session, audience.private_chats(club, row.queued_up_to)
    )
    return _count(session, row, Fate.WAITING) + (to_come or 0)


def chores(club: Club) -> Iterator[Chore]:
    now, oldest = club.now(), select(AnnouncementRow.id).order_by(AnnouncementRow.id).limit(1)
    in_time = AnnouncementRow.sent_at > now - TRIED_FOR
    backlog = (DeliveryRow.fate == Fate.WAITING, DeliveryRow.due_at < now - BEHIND_AFTER)
    keeps_up = ~select(DeliveryRow.id).where(*backlog).exists()
    unfinished = oldest.where(AnnouncementRow.queued_up_to.is_not(None), in_time, keeps_up)
    expired = oldest.where(AnnouncementRow.delivered.is_(None), ~in_time)

    def go_on(club: Club) -> None:
        with club.database.write() as session:
            if row := _locked(session, unfinished):
                _post_next_batch(session, club, row)

    def close(club: Club) -> None:
        with club.database.write() as session:
            if row := _locked(session, expired):
                row.delivered, row.queued_up_to = delivered(session, row), None

    yield Chore(unfinished, go_on)
    yield Chore(expired, close)
    stale = AnnouncementRow.sent_at.is_(None), AnnouncementRow.drafted_at < now - DRAFTS_KEEP
    yield sweep(delete(AnnouncementRow), AnnouncementRow.id, *stale, by=AnnouncementRow.drafted_at)


def _locked(session: Session, wanted: Select[int]) -> AnnouncementRow | None:
    found = session.scalar(wanted.with_for_update(skip_locked=True))
    return session.get(AnnouncementRow, found) if found else None


def _post_next_batch(session: Session, club: Club, row: AnnouncementRow) -> None:
    to_come = audience.private_chats(club, row.queued_up_to or 0)
    batch = session.scalars(to_come.order_by(ScheduleRow.chat_id).limit(BATCH)).all()
    _post(session, club, row, to_come.where(ScheduleRow.chat_id.in_(batch)))
    row.queued_up_to = batch[-1] if len(batch) == BATCH else None


def _post(session: Session, club: Club, row: AnnouncementRow, chats: Select[int]) -> None:
    outbox.post_to_all(session, chats, Topic.ANNOUNCEMENT, str(row.id), _expiry(row), club.now())


def _expiry(row: AnnouncementRow) -> datetime:
    return (row.sent_at or row.drafted_at) + TRIED_FOR


def _letters(row: AnnouncementRow, fate: Fate) -> tuple[ColumnElement[bool], ...]:
    """The expiry is named so that an index finds them."""
    its_own = DeliveryRow.topic == Topic.ANNOUNCEMENT, DeliveryRow.subject == str(row.id)
    return DeliveryRow.fate == fate, DeliveryRow.expires_at == _expiry(row), *its_own


def _count(session: Session, row: AnnouncementRow, fate: Fate) -> int:
    return session.scalars(select(func.count()).where(*_letters(row, fate))).one()
