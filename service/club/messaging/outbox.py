"""Messages that the bot owes to chats. A sender leases one, sends it, and only then marks it."""

import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, delete, func, literal, null, select, update
from sqlalchemy.orm import Session

from service.club.calendar.days import ONE_DAY, find_day
from service.club.core import key_values
from service.club.core.chores import Chore, sweep
from service.club.core.club import Club
from service.club.core.key_values import Key
from service.club.core.tables import KeyValueRow
from service.club.messaging import leases, replies
from service.club.messaging.tables import DeliveryRow, Fate
from service.club.messaging.tables import Topic as Topic
from service.db.database import upsert
from service.db.prepared import Prepared

FIRST_RETRY = timedelta(seconds=2)
SLOWEST_RETRY = timedelta(minutes=10)
TOO_LONG_A_WAIT = timedelta(minutes=15)
KEPT_FOR = timedelta(days=14)
EXPIRED = "expired"

log = logging.getLogger(__name__)


class Letter(NamedTuple):
    chat_id: int
    topic: Topic
    subject: str
    expires_at: datetime


@dataclass(frozen=True)
class Delivery:
    id: int
    chat_id: int
    topic: Topic
    subject: str
    message_id: int | None
    """Of the message to edit, if this one has been sent before."""
    tries: int = field(compare=False)
    interrupted: bool = field(compare=False)


def post(session: Session, letters: Sequence[Letter], now: datetime, urgent: bool = False) -> None:
    """A chat gets each subject of a topic once, however often it is posted."""
    if letters:
        times = {"posted_at": now, "due_at": now - ONE_DAY if urgent else now}
        session.connection().execute(
            upsert(session, DeliveryRow).on_conflict_do_nothing(),
            [letter._asdict() | times for letter in letters],
        )


def post_anew(session: Session, due: Mapping[Letter, datetime]) -> None:
    """Each is due at its own time, and takes the place of its like."""
    if due:
        rows = [letter._asdict() | {"posted_at": at, "due_at": at} for letter, at in due.items()]
        alike: dict[str, object] = {
            name: bindparam(name) for name in ("chat_id", "topic", "subject")
        }
        session.connection().execute(delete(DeliveryRow).filter_by(**alike), rows)
        session.connection().execute(upsert(session, DeliveryRow).on_conflict_do_nothing(), rows)


def forget(session: Session, chat_ids: Collection[int], topic: Topic, subject: str) -> None:
    """For news that has turned out wrong, so that it can be posted anew."""
    letters = delete(DeliveryRow).filter_by(topic=topic, subject=subject)
    session.execute(letters.where(DeliveryRow.chat_id.in_(chat_ids)))


def post_to_all(
    session: Session,
    chat_ids: Select[int],
    topic: Topic,
    subject: str,
    expires_at: datetime,
    now: datetime,
) -> None:
    """`post` for a broadcast, in one statement: binding each row would take most of the time."""
    alike = {
        DeliveryRow.topic: topic,
        DeliveryRow.subject: subject,
        DeliveryRow.expires_at: expires_at,
        DeliveryRow.posted_at: now,
        DeliveryRow.due_at: now,
    }
    rows = chat_ids.add_columns(*(literal(value, column.type) for column, value in alike.items()))
    session.connection().execute(
        upsert(session, DeliveryRow)
        .from_select([DeliveryRow.chat_id, *alike], rows)
        .on_conflict_do_nothing()
    )


_QUEUE = leases.Queue(
    DeliveryRow,
    DeliveryRow.chat_id,
    DeliveryRow.topic,
    DeliveryRow.subject,
    DeliveryRow.message_id,
    due=(DeliveryRow.fate == Fate.WAITING)
    & (DeliveryRow.due_at <= leases.NOW)
    & (DeliveryRow.expires_at > leases.NOW),
    order=DeliveryRow.due_at,
)


def lease(club: Club, limit: int, in_hand: Collection[int] = ()) -> tuple[Delivery, ...]:
    return tuple(
        Delivery(job.id, chat_id, topic, subject, message_id, job.tries, job.interrupted)
        for job, (chat_id, topic, subject, message_id) in _QUEUE.take(club, limit, in_hand)
    )


def has_moved(club: Club, delivery: Delivery) -> bool:
    """Whether its group has got a new chat id since it was leased."""
    with club.database.read() as session:
        chat_id = session.scalar(select(DeliveryRow.chat_id).filter_by(id=delivery.id))
        return chat_id not in (None, delivery.chat_id)


def renew(club: Club, in_hand: Collection[int]) -> None:
    leases.renew(club, DeliveryRow, in_hand)


_MARK_SENT = Prepared(
    update(DeliveryRow)
    .filter_by(id=bindparam("job"))
    .values(fate=Fate.SENT, message_id=bindparam("message"), due_at=leases.NOW)
    .values(tries=0, leased_until=null())
)


def mark_sent(club: Club, delivery_id: int, message_id: int | None = None) -> None:
    club.database.commit_one(_MARK_SENT, job=delivery_id, message=message_id, now=club.now())


def drop(club: Club, delivery_id: int, trouble: str) -> None:
    _release(club, delivery_id, fate=Fate.DROPPED, trouble=trouble)


def retry_later(club: Club, delivery_id: int, trouble: str, wait: timedelta | None = None) -> None:
    """Without a stated wait, each try waits twice as long as the one before."""
    if wait is None:
        with club.database.read() as session:
            tries = session.scalar(select(DeliveryRow.tries).filter_by(id=delivery_id)) or 1
        wait = leases.doubling(tries, FIRST_RETRY, SLOWEST_RETRY)
    _release(club, delivery_id, due_at=club.now() + wait, trouble=trouble)


def _release(club: Club, delivery_id: int, **changes: object) -> None:
    with club.database.write() as session:
        session.execute(
            update(DeliveryRow).filter_by(id=delivery_id).values(leased_until=None, **changes)
        )


def overdue(club: Club) -> int:
    """How many cards have been waiting for too long."""
    with club.database.read() as session:
        return session.scalars(select(func.count()).where(_is_overdue(club.now()))).one()


def _is_overdue(now: datetime) -> ColumnElement[bool]:
    is_a_card = (DeliveryRow.fate == Fate.WAITING) & (DeliveryRow.topic == Topic.DAILY)
    return is_a_card & (DeliveryRow.posted_at <= now - TOO_LONG_A_WAIT)


def alerting(club: Club, today: date) -> Chore:
    """Tell the admins that delivery is behind, once a day and ahead of the queue."""
    now, subject = club.now(), str(today)

    def alert(club: Club) -> None:
        with club.database.write() as session:
            if not key_values.note(session, Key.LAST_BEHIND, subject):
                return
            until = find_day(session, today, club.zone).closes_at
            alerts = [Letter(admin, Topic.BEHIND, subject, until) for admin in club.admin_chats]
            post(session, alerts, now, urgent=True)
        log.warning("Delivery is behind: %d cards have waited too long.", overdue(club))

    told = select(KeyValueRow.name).filter_by(name=Key.LAST_BEHIND, value=subject).exists()
    return Chore(select(DeliveryRow.id).where(~told, _is_overdue(now)), alert)


def chores(club: Club) -> Iterator[Chore]:
    now = club.now()
    give_up = update(DeliveryRow).values(fate=Fate.DROPPED, trouble=EXPIRED)
    too_late = (DeliveryRow.fate == Fate.WAITING, DeliveryRow.expires_at <= now)
    yield sweep(give_up, DeliveryRow.id, *too_late, by=DeliveryRow.expires_at)
    for fate in (Fate.SENT, Fate.DROPPED):
        old = (DeliveryRow.fate == fate, DeliveryRow.expires_at < now - KEPT_FOR)
        yield sweep(delete(DeliveryRow), DeliveryRow.id, *old, by=DeliveryRow.expires_at)
    yield from replies.chores(club)
