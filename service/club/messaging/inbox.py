"""Updates from Telegram, stored before they are confirmed and handled in each chat's order."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Dialect, bindparam, delete, false, func, select, true, update

from service.club.core.chores import Chore, sweep
from service.club.core.club import Club
from service.club.messaging import leases
from service.club.messaging.tables import DeliveryRow, Fate, UpdateRow
from service.db.base import LARGEST_ID
from service.db.prepared import Insert, Prepared, insert_into

Payload = dict[str, Any]

WAITING = UpdateRow.handled == false()
LONGEST_BACKLOG = 300
# A group is many people, and most of what they say needs no answer.
LONGEST_GROUP_BACKLOG = 5000
# The chat's later updates wait meanwhile, and an ending waits ten minutes for those.
PATIENCE = timedelta(minutes=5)
# To give up on a file would lose the time at which its answer was sent.
PATIENCE_FOR_A_FILE = timedelta(hours=2)
# Telegram repeats an update for a day at most, and reuses its ids only after an idle week.
REMEMBERED_FOR = timedelta(days=2)


@dataclass(frozen=True)
class Arrival:
    id: int
    chat_id: int
    payload: Payload
    sent_at: datetime
    received_at: datetime
    tries: int
    last_try: bool


def _storing(dialect: Dialect) -> Insert:
    names = ("update_id", "chat_id", "payload", "sent_at", "received_at", "tries", "handled")
    new = {name: bindparam(name, type_=UpdateRow.__table__.c[name].type) for name in names}
    backlog = select(func.count()).where(WAITING, UpdateRow.chat_id == new["chat_id"])
    if_room = select(*new.values()).where(backlog.scalar_subquery() < bindparam("room"))
    return insert_into(UpdateRow, dialect).from_select(names, if_room).on_conflict_do_nothing()


_STORE = Prepared(_storing)


def store(club: Club, payloads: Sequence[Payload]) -> None:
    """One that is stored already is left out, and so is one from a chat that is flooding us."""
    now = club.now()
    statements = [
        _STORE.bind(
            club.database.dialect,
            update_id=payload["update_id"],
            chat_id=chat_id,
            payload=payload,
            sent_at=_sent_at(payload, now),
            received_at=now,
            tries=0,
            handled=False,
            room=LONGEST_GROUP_BACKLOG if chat_id < 0 else LONGEST_BACKLOG,
        )
        for payload in payloads
        if (chat_id := _chat_of(payload))
    ]
    if statements:
        club.database.commit(statements)


def _event_of(payload: Payload) -> Payload:
    return next((value for value in payload.values() if isinstance(value, dict)), {})


def _sent_at(payload: Payload, received_at: datetime) -> datetime:
    """A tap has no time of its own."""
    event = _event_of(payload)
    seconds = event.get("edit_date", event.get("date"))
    if isinstance(seconds, int) and 0 < seconds < received_at.timestamp() - 1:
        # Telegram's times are whole seconds: rounding down would favour chat over the web.
        return datetime.fromtimestamp(seconds + 1, UTC)
    return received_at


def _chat_of(payload: Payload) -> int | None:
    """None if it belongs to no chat, or is not shaped like an update."""
    event = _event_of(payload)
    match payload.get("update_id"), event.get("message", event):
        case int(number), {"chat": {"id": int(chat_id)}} if (
            max(abs(number), abs(chat_id)) <= LARGEST_ID
        ):
            return chat_id
    return None


_QUEUE = leases.Queue(
    UpdateRow,
    UpdateRow.chat_id,
    UpdateRow.payload,
    UpdateRow.sent_at,
    UpdateRow.received_at,
    due=WAITING,
    among=select(func.min(UpdateRow.id)).where(WAITING).group_by(UpdateRow.chat_id),
    order=UpdateRow.id,
)


def lease(club: Club, limit: int, in_hand: Collection[int] = ()) -> tuple[Arrival, ...]:
    """At most one update of a chat, its oldest: the next waits until that one is handled."""
    return tuple(
        Arrival(
            job.id,
            chat_id,
            payload,
            sent_at,
            received_at,
            job.tries,
            last_try=job.tries > 1 and club.now() - received_at > _patience(payload),
        )
        for job, (chat_id, payload, sent_at, received_at) in _QUEUE.take(club, limit, in_hand)
    )


def _patience(payload: Payload) -> timedelta:
    return PATIENCE_FOR_A_FILE if "document" in _event_of(payload) else PATIENCE


def renew(club: Club, in_hand: Collection[int]) -> None:
    leases.renew(club, UpdateRow, in_hand)


_NEXT = Prepared(
    select(UpdateRow.payload)
    .where(WAITING, UpdateRow.chat_id == bindparam("chat"), UpdateRow.id > bindparam("after"))
    .order_by(UpdateRow.id)
    .limit(1)
)


def next_after(club: Club, arrival: Arrival) -> Payload:
    """What the same chat has sent next; empty if nothing."""
    rows = club.database.fetch(_NEXT, chat=arrival.chat_id, after=arrival.id)
    return rows[0][0] if rows else {}


class Latest(NamedTuple):
    """What last happened in a chat. While this stays the same, nothing has come between."""

    arrival_id: int | None
    """Of the newest update that has been handled: for a handler, the one before its own."""
    delivery_id: int | None


def latest(club: Club, chat_id: int) -> Latest:
    return Latest(*club.database.fetch(_LATEST, chat=chat_id)[0])


_LATEST = Prepared(
    select(
        select(func.max(UpdateRow.id))
        .where(UpdateRow.handled == true(), UpdateRow.chat_id == bindparam("chat"))
        .scalar_subquery(),
        select(DeliveryRow.id)
        # Concatenated, so that the index by chat is used and not the one by fate.
        .where(DeliveryRow.chat_id == bindparam("chat"), DeliveryRow.fate.concat("") == Fate.SENT)
        .order_by(DeliveryRow.due_at.desc(), DeliveryRow.id.desc())
        .limit(1)
        .scalar_subquery(),
    )
)


_MARK_HANDLED = Prepared(
    update(UpdateRow).filter_by(id=bindparam("job")).values(handled=True, payload={})
)


def mark_handled(club: Club, arrival_id: int) -> None:
    club.database.commit_one(_MARK_HANDLED, job=arrival_id)


def chores(club: Club) -> Iterator[Chore]:
    old = UpdateRow.received_at < club.now() - REMEMBERED_FOR
    yield sweep(delete(UpdateRow), UpdateRow.id, old, ~WAITING, by=UpdateRow.received_at)
