"""Keep all replicas of the bot together inside Telegram's limits on sending.

A lane allows one message each `interval`, and may run `burst` messages ahead of that. Times here
are Unix times on the wall clock, which is the one that Telegram goes by. When that clock is put
back, the overall lane is further ahead than any queue could take it, and all lanes follow.
"""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sqlalchemy import (
    Boolean,
    ColumnElement,
    Dialect,
    Double,
    Text,
    bindparam,
    case,
    delete,
    func,
    select,
    update,
)
from sqlalchemy.orm import Session, aliased

from service.club.core.chores import Chore
from service.club.core.club import Club
from service.club.messaging.tables import PaceRow
from service.db.base import Outdated
from service.db.database import upsert
from service.db.prepared import Prepared, Statement, insert_into

OVERALL, BROADCAST = "overall", "broadcast"


@dataclass(frozen=True)
class Allowance:
    interval: float
    burst: int = 1

    @property
    def credit(self) -> float:
        return (self.burst - 1) * self.interval


# Telegram's are 30 a second, 1 a second and 20 a minute. The margins are for uneven arrival.
IN_ALL = Allowance(1 / 28)
TO_A_PERSON = Allowance(1.0, burst=4)
TO_A_GROUP = Allowance(4.1, burst=5)
# In seconds. A replica books fewer than 150 turns at a time, which is under six.
LONGEST_QUEUE = 30


@dataclass(frozen=True)
class Turn:
    at: float
    booked: bool
    """If not, `at` is when to ask again."""


_NOW, _LANE = bindparam("now", type_=Double), bindparam("chat", type_=Text)
_INTERVAL, _CREDIT = bindparam("interval", type_=Double), bindparam("credit", type_=Double)


def _spent_until(lane: ColumnElement[str] | str) -> ColumnElement[float]:
    other = aliased(PaceRow)
    return func.coalesce(select(other.spent_until).where(other.lane == lane).scalar_subquery(), 0)


def _spending(
    dialect: Dialect,
    lane: ColumnElement[str] | str,
    at: ColumnElement[float],
    interval: ColumnElement[float] | float,
    unless: ColumnElement[bool],
) -> Statement:
    """Returns how far the lane is then spent, or nothing."""
    later = case((PaceRow.spent_until > at, PaceRow.spent_until), else_=at)
    return (
        insert_into(PaceRow, dialect)
        .values(lane=lane, spent_until=at + interval)
        .on_conflict_do_update(
            index_elements=["lane"], set_={"spent_until": later + interval}, where=~unless
        )
        .returning(PaceRow.spent_until)
    )


_IS_PAUSED = bindparam("broadcast", type_=Boolean) & (_spent_until(BROADCAST) > _NOW)
_SPEND_OVERALL = Prepared(
    lambda dialect: _spending(dialect, OVERALL, _NOW, IN_ALL.interval, unless=_IS_PAUSED),
    is_guard=True,
)
_SPEND_IN_A_CHAT = Prepared(
    lambda dialect: _spending(
        dialect,
        _LANE,
        _spent_until(OVERALL) - IN_ALL.interval,
        _INTERVAL,
        unless=PaceRow.spent_until - _CREDIT > _NOW,
    ),
    is_guard=True,
)
_SPENT = Prepared(select(_spent_until(_LANE), _spent_until(BROADCAST), _spent_until(OVERALL)))


def book(club: Club, chat_id: int, broadcast: bool, clock: Callable[[], float] = time.time) -> Turn:
    """A reply goes ahead of the one turn that the broadcast has booked."""
    allowance, now = _allowance(chat_id), clock()
    values = {"now": now, "chat": str(chat_id), "broadcast": broadcast}
    values |= {"interval": allowance.interval, "credit": allowance.credit}
    both = [
        each.bind(club.database.dialect, **values) for each in (_SPEND_OVERALL, _SPEND_IN_A_CHAT)
    ]
    try:
        [[(spent_until,)], _] = club.database.commit(both)
    except Outdated:
        return Turn(free_at(club, chat_id, broadcast, clock), booked=False)
    if _followed_back(club, spent_until, clock):
        return Turn(now, booked=True)
    return Turn(max(now, spent_until - IN_ALL.interval * (1 if broadcast else 2)), booked=True)


def free_at(
    club: Club, chat_id: int, broadcast: bool = False, clock: Callable[[], float] = time.time
) -> float:
    """When the chat can next be sent to, which may be long past. It books nothing."""
    [(spent_until, paused_until, overall)] = club.database.fetch(_SPENT, chat=str(chat_id))
    if _followed_back(club, overall, clock):
        return free_at(club, chat_id, broadcast, clock)
    return float(max(spent_until - _allowance(chat_id).credit, paused_until if broadcast else 0))


def _followed_back(club: Club, overall: float, clock: Callable[[], float]) -> bool:
    """Whether the clock had been put back. A hold after a 429 keeps its length."""
    if overall <= clock() + LONGEST_QUEUE:
        return False
    with club.database.write() as session:
        [lane] = _lanes(session, OVERALL)
        if (ahead := lane.spent_until - clock()) > LONGEST_QUEUE:
            earlier = update(PaceRow).values(spent_until=PaceRow.spent_until - ahead)
            session.connection().execute(earlier)
    return True


def hold(club: Club, chat_id: int, broadcast: bool, until: float) -> None:
    """After a 429. In a broadcast to people, it can only be the overall limit that was met."""
    with club.database.write() as session:
        _, chat, paused = _lanes(session, OVERALL, str(chat_id), BROADCAST)
        chat.spent_until = max(chat.spent_until, until + _allowance(chat_id).credit)
        if broadcast and chat_id > 0:
            paused.spent_until = max(paused.spent_until, until)


def chores(club: Club) -> Iterator[Chore]:
    idle = (PaceRow.spent_until < time.time()) & (PaceRow.lane != OVERALL)

    def drop_idle_lanes(club: Club) -> None:
        with club.database.write() as session:
            _lanes(session, OVERALL)
            session.execute(delete(PaceRow).where(idle))

    yield Chore(select(PaceRow.lane).where(idle), drop_idle_lanes)


def _allowance(chat_id: int) -> Allowance:
    return TO_A_PERSON if chat_id > 0 else TO_A_GROUP


def _lanes(session: Session, *names: str) -> list[PaceRow]:
    """Everyone names the overall lane first, and so queues on its row."""
    session.connection().execute(
        upsert(session, PaceRow).on_conflict_do_update(
            index_elements=["lane"], set_={"spent_until": PaceRow.spent_until}
        ),
        [{"lane": name, "spent_until": 0} for name in names],
    )
    rows = {
        row.lane: row for row in session.scalars(select(PaceRow).where(PaceRow.lane.in_(names)))
    }
    return [rows[name] for name in names]
