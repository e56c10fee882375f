"""Updates from Telegram, stored before they are confirmed and handled in each chat's order."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, false, func, select, true, update

from service.club.core.chores import Chore, sweep
from service.club.core.club import Club
from service.club.messaging import leases
from service.club.messaging.tables import DeliveryRow, Fate, UpdateRow
from service.db.base import LARGEST_ID
from service.db.database import upsert
from service.db.prepared import Prepared

Payload = dict[str, Any]

WAITING = UpdateRow.handled == false()
LONGEST_BACKLOG = 300
# A group is many people, and most of what they say needs no answer.
LONGEST_GROUP_BACKLOG = 5000
MOST_TRIES = 5
# Giving up on a text loses only the reply, but a file's answer is still at Telegram.
MOST_TRIES_FOR_A_FILE = 200
# Telegram repeats an update for a day at most, and reuses its ids only after an idle week.
REMEMBERED_FOR = timedelta(days=2)


@dataclass(frozen=True)
class Arrival:
    id: int
    chat_id: int
    payload: Payload
    sent_at: datetime
    received_at: datetime
    first_try: bool
    last_try: bool


def store(club: Club, payloads: Sequence[Payload]) -> None:
    """One that is stored already is left out, and so is one from a chat that is flooding us."""
    now = club.now()
    with club.database.write() as session:
        for payload in payloads:
            chat_id = _chat_of(payload)
            backlog = select(func.count()).where(WAITING, UpdateRow.chat_id == chat_id)
            room = LONGEST_GROUP_BACKLOG if chat_id and chat_id < 0 else LONGEST_BACKLOG
            if chat_id and session.scalars(backlog).one() < room:
                session.execute(
                    upsert(session, UpdateRow)
                    .values(update_id=payload["update_id"], chat_id=chat_id)
                    .values(payload=payload, sent_at=_sent_at(payload, now), received_at=now)
                    .on_conflict_do_nothing()
                )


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


def lease(club: Club, limit: int, in_hand: Collection[int] = ()) -> tuple[Arrival, ...]:
    """At most one update of a chat, its oldest: the next waits until that one is handled."""
    oldest = select(func.min(UpdateRow.id)).where(WAITING).group_by(UpdateRow.chat_id)
    wanted = select(UpdateRow).where(UpdateRow.id.in_(oldest), WAITING).order_by(UpdateRow.id)
    return tuple(
        Arrival(
            row.id,
            row.chat_id,
            row.payload,
            row.sent_at,
            row.received_at,
            first_try=row.tries == 1,
            last_try=_is_last_try(row),
        )
        for row in leases.take(club, UpdateRow, wanted.limit(limit), in_hand)
    )


def _is_last_try(row: UpdateRow) -> bool:
    has_file = "document" in _event_of(row.payload)
    return row.tries >= (MOST_TRIES_FOR_A_FILE if has_file else MOST_TRIES)


def renew(club: Club, in_hand: Collection[int]) -> None:
    leases.renew(club, UpdateRow, in_hand)


def next_after(club: Club, arrival: Arrival) -> Payload:
    """What the same chat has sent next; empty if nothing."""
    with club.database.read() as session:
        row = session.scalar(
            select(UpdateRow)
            .where(WAITING, UpdateRow.chat_id == arrival.chat_id, UpdateRow.id > arrival.id)
            .order_by(UpdateRow.id)
            .limit(1)
        )
        return row.payload if row else {}


class Latest(NamedTuple):
    """What last happened in a chat. While this stays the same, nothing has come between."""

    arrival_id: int | None
    """Of the newest update that has been handled: for a handler, the one before its own."""
    delivery_id: int | None


def latest(club: Club, chat_id: int) -> Latest:
    with club.database.glance() as connection:
        return Latest(*_LATEST.run(connection, chat=chat_id)[0])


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


def mark_handled(club: Club, arrival_id: int) -> None:
    with club.database.write() as session:
        session.execute(update(UpdateRow).filter_by(id=arrival_id).values(handled=True, payload={}))


def chores(club: Club) -> Iterator[Chore]:
    old = UpdateRow.received_at < club.now() - REMEMBERED_FOR
    yield sweep(delete(UpdateRow), UpdateRow.id, old, ~WAITING, by=UpdateRow.received_at)
