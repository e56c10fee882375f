"""Whether the club can serve players right now."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import func, select

from service.club.attempts.tables import AttemptRow
from service.club.calendar.days import today
from service.club.calendar.publish import days_filled, empty_slots
from service.club.core.club import Club
from service.club.core.errors import OUTAGES
from service.club.core.skew import is_from_the_future
from service.club.core.tables import HeartbeatRow
from service.db.database import upsert
from service.db.mishaps import Unusable
from service.db.schema import Schema, schema_of
from service.text.phrases import Phrase, Text

LONGEST_SILENCE = timedelta(minutes=2)
FROM_THE_FUTURE = Phrase(
    "A heartbeat lies in the future, so a clock is wrong or has been put back. If this lasts a "
    "minute, check each machine's clock, and that the scheduler and the bot are running."
)


@dataclass(frozen=True)
class Pulse:
    at_work: bool
    last_at: datetime | None
    from_the_future: bool

    @classmethod
    def of(cls, last_at: datetime | None, now: datetime) -> "Pulse":
        if last_at is None:
            return cls(False, None, False)
        ahead = is_from_the_future(last_at, now)
        return cls(not ahead and now - last_at < LONGEST_SILENCE, last_at, ahead)

    @property
    def clock_fault(self) -> Text | None:
        return FROM_THE_FUTURE if self.from_the_future else None


def obstacle(club: Club) -> str | None:
    try:
        club.database.require_writable()
        if schema_of(club.database) is not Schema.CURRENT:
            return "The database's schema is not this version's."
        if empty_slots(club, (today(club).date,)):
            return "Today's puzzles have not been generated yet."
    except Unusable as error:
        return str(error)
    except OUTAGES:
        return "The database cannot be reached."
    return None


def days_stocked(club: Club) -> int:
    with club.database.read() as session:
        return len(days_filled(session, club))


def beat(club: Club, role: str, clock_trusted: bool = False) -> None:
    now = club.now()
    times: dict[str, object] = {"at": now}
    if clock_trusted:
        newest = select(func.max(AttemptRow.id)).scalar_subquery()
        times |= {"trusted_at": now, "newest_attempt_id": newest}
    with club.database.write() as session:
        session.execute(
            upsert(session, HeartbeatRow)
            .values(role=role, **times)
            .on_conflict_do_update(index_elements=["role"], set_=times)
        )


def pulse(club: Club, role: str) -> Pulse:
    with club.database.glance() as connection:
        last_at = connection.scalar(select(HeartbeatRow.at).filter_by(role=role))
    return Pulse.of(last_at, club.now())


def is_beating(club: Club, role: str) -> bool:
    return pulse(club, role).at_work


def roles_from_the_future(club: Club) -> list[str]:
    """One that is at work leaves the list with its next heartbeat."""
    with club.database.glance() as connection:
        beats = connection.execute(select(HeartbeatRow.role, HeartbeatRow.at)).all()
    return sorted(role for role, at in beats if is_from_the_future(at, club.now()))
