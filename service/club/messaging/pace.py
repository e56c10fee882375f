"""Keep all replicas of the bot together inside Telegram's limits on sending.

A lane allows one message each `interval`, and may run `burst` messages ahead of that. Times here
are Unix times on the wall clock, which is the one that Telegram goes by.
"""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from service.club.core.chores import Chore
from service.club.core.club import Club
from service.club.messaging.tables import PaceRow
from service.db.database import upsert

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


@dataclass(frozen=True)
class Turn:
    at: float
    booked: bool
    """If not, `at` is when to ask again."""


def book(club: Club, chat_id: int, broadcast: bool, clock: Callable[[], float] = time.time) -> Turn:
    allowance = _allowance(chat_id)
    with club.database.write() as session:
        overall, chat, paused = _lanes(session, OVERALL, str(chat_id), BROADCAST)
        now = clock()  # Only after the wait for the lanes, or the turn may be long past.
        earliest = max(chat.spent_until - allowance.credit, paused.spent_until if broadcast else 0)
        if earliest > now:
            return Turn(earliest, booked=False)
        at = max(now, overall.spent_until)
        overall.spent_until = at + IN_ALL.interval
        chat.spent_until = max(at, chat.spent_until) + allowance.interval
        return Turn(at, booked=True)


def free_at(club: Club, chat_id: int) -> float:
    """When the chat can next be sent to, which may be long past. It books nothing."""
    with club.database.glance() as connection:
        spent_until = connection.scalar(select(PaceRow.spent_until).filter_by(lane=str(chat_id)))
    return (spent_until or 0) - _allowance(chat_id).credit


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
