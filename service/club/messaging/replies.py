"""Messages that Telegram could not take, kept as they were worded until it can.

So no handler waits out an outage or runs again because of one. A chat's new messages go out in
their order, and so do its edits, but neither kind waits for the other.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, func, select, update
from sqlalchemy.orm import Session

from service.club.core.chores import Chore, sweep
from service.club.core.club import Club
from service.club.messaging import leases
from service.club.messaging.chats import locked_chat
from service.club.messaging.reply_tables import ReplyRow
from service.club.messaging.tables import Fate
from service.club.players.tables import PlayerRow
from service.db.database import upsert
from service.db.prepared import Prepared

MOST_DOUBTS = 2
"""A message that may have arrived is repeated once."""
FIRST_RETRY, SLOWEST_RETRY = timedelta(seconds=1), timedelta(seconds=20)
KEPT_FOR = timedelta(days=2)

WAITING = ReplyRow.fate == Fate.WAITING
IS_EDIT = ReplyRow.cause.is_(None)
EMPTIED = {"form": None, "file": None}


class Worded(NamedTuple):
    """A request to Telegram, but for its chat."""

    method: str
    form: dict[str, Any]
    file: bytes | None
    attempt_id: int | None = None
    """Whose live board it is."""


@dataclass(frozen=True)
class Kept:
    id: int
    chat_id: int
    cause: str | None
    worded: Worded
    doubts: int
    tries: int


class Record(NamedTuple):
    is_done: bool
    """It has arrived, or is waiting here, or has had its one repeat."""
    doubts: int
    message_id: int | None


def keep(
    club: Club,
    chat_id: int,
    cause: str | None,
    worded: Worded,
    doubts: int = 0,
    wait: timedelta = timedelta(0),
) -> None:
    """An edit takes the place of the like ones before it, and so does a live board."""
    edited = worded.form.get("message_id")
    earlier = delete(ReplyRow).filter_by(chat_id=chat_id, leased_until=None)
    with club.database.write() as session:
        row = {"fate": Fate.WAITING, "doubts": doubts, "message_id": edited, **worded._asdict()}
        locked_chat(session, chat_id)
        if edited:
            session.execute(earlier.filter_by(cause=None, message_id=edited, method=worded.method))
        elif worded.attempt_id:
            session.execute(earlier.filter_by(attempt_id=worded.attempt_id).where(WAITING))
        _put(session, club, chat_id, cause, row | {"due_at": club.now() + wait})


def note_doubts(club: Club, chat_id: int, cause: str, doubts: int) -> None:
    _note(club, chat_id, cause, {"doubts": doubts})


def note_arrival(club: Club, chat_id: int, cause: str, message_id: int) -> None:
    _note(club, chat_id, cause, {"fate": Fate.SENT, "message_id": message_id, **EMPTIED})


def _note(club: Club, chat_id: int, cause: str, news: dict[str, Any]) -> None:
    with club.database.write() as session:
        locked_chat(session, chat_id)
        _put(session, club, chat_id, cause, news)


def _put(
    session: Session, club: Club, chat_id: int, cause: str | None, news: dict[str, Any]
) -> None:
    new = {"fate": Fate.DROPPED, "doubts": 0, "made_at": club.now(), "due_at": club.now()}
    session.execute(
        upsert(session, ReplyRow)
        .values(new | news | {"chat_id": chat_id, "cause": cause})
        .on_conflict_do_update(index_elements=["cause"], set_=news)
    )


def record_of(club: Club, cause: str) -> Record | None:
    is_done = (ReplyRow.fate != Fate.DROPPED) | (ReplyRow.doubts >= MOST_DOUBTS)
    columns = (is_done, ReplyRow.doubts, ReplyRow.message_id)
    with club.database.glance() as connection:
        row = connection.execute(select(*columns).filter_by(cause=cause)).first()
    return Record(*row) if row else None


_FIRST_IN_LINE = Prepared(
    select(ReplyRow.id, ReplyRow.due_at)
    .where(WAITING, ReplyRow.chat_id == bindparam("chat"), IS_EDIT.op("=")(bindparam("edit")))
    .order_by(ReplyRow.id)
    .limit(1)
)


def hurry(club: Club, chat_id: int, edits: bool) -> bool:
    """Whether any such are waiting. If so, the first is tried again now: somebody is there."""
    first = club.database.fetch(_FIRST_IN_LINE, chat=chat_id, edit=edits)
    for reply_id, due_at in first:
        if due_at > club.now():
            _change(club, reply_id, due_at=club.now())
    return bool(first)


_QUEUE = leases.Queue(
    ReplyRow,
    ReplyRow.chat_id,
    ReplyRow.cause,
    ReplyRow.doubts,
    ReplyRow.method,
    ReplyRow.form,
    ReplyRow.file,
    ReplyRow.attempt_id,
    due=WAITING & (ReplyRow.due_at <= leases.NOW),
    among=select(func.min(ReplyRow.id)).where(WAITING).group_by(ReplyRow.chat_id, IS_EDIT),
    order=ReplyRow.due_at,
)


def lease(club: Club, limit: int, in_hand: Collection[int] = ()) -> tuple[Kept, ...]:
    return tuple(
        Kept(job.id, chat_id, cause, Worded(*worded), doubts, job.tries)
        for job, (chat_id, cause, doubts, *worded) in _QUEUE.take(club, limit, in_hand)
    )


def renew(club: Club, in_hand: Collection[int]) -> None:
    leases.renew(club, ReplyRow, in_hand)


def finish(club: Club, reply_id: int) -> None:
    """It has arrived, or is not to be tried again."""
    _change(club, reply_id, fate=Fate.SENT, leased_until=None, **EMPTIED)


def retry_later(club: Club, reply: Kept, wait: timedelta | None = None) -> None:
    wait = wait or leases.doubling(reply.tries, FIRST_RETRY, SLOWEST_RETRY)
    _change(club, reply.id, due_at=club.now() + wait, leased_until=None)


def _change(club: Club, reply_id: int, **changes: object) -> None:
    with club.database.write() as session:
        session.execute(update(ReplyRow).filter_by(id=reply_id).values(**changes))


def chores(club: Club) -> Iterator[Chore]:
    old = ReplyRow.made_at < club.now() - KEPT_FOR
    yield sweep(delete(ReplyRow), ReplyRow.id, old, by=ReplyRow.made_at)


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    """They belong to the chat, which stays the same."""


def export(session: Session, player_id: int) -> dict[str, Any]:
    """Without their words, among which may be a sign-in link."""
    chat_id = select(PlayerRow.telegram_id).filter_by(id=player_id).scalar_subquery()
    rows = session.scalars(select(ReplyRow).filter_by(chat_id=chat_id).order_by(ReplyRow.id))
    return {"replies": [row.as_dict(*EMPTIED) for row in rows]}
