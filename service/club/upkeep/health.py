"""Whether the club can serve players right now."""

from datetime import timedelta

from service.club.calendar.days import today
from service.club.calendar.publish import days_filled, empty_slots
from service.club.core.club import Club
from service.club.core.errors import OUTAGES
from service.club.core.tables import HeartbeatRow
from service.db.database import upsert
from service.db.schema import Schema, schema_of

LONGEST_SILENCE = timedelta(minutes=2)


def obstacle(club: Club) -> str | None:
    try:
        if schema_of(club.database) is not Schema.CURRENT:
            return "The database's schema is not this version's."
        if empty_slots(club, (today(club).date,)):
            return "Today's puzzles have not been generated yet."
    except OUTAGES:
        return "The database cannot be reached."
    return None


def days_stocked(club: Club) -> int:
    with club.database.read() as session:
        return len(days_filled(session, club))


def beat(club: Club, role: str, clock_trusted: bool = False) -> None:
    now = club.now()
    times = {"at": now, "trusted_at": now} if clock_trusted else {"at": now}
    with club.database.write() as session:
        session.execute(
            upsert(session, HeartbeatRow)
            .values(role=role, **times)
            .on_conflict_do_update(index_elements=["role"], set_=times)
        )


def is_beating(club: Club, role: str) -> bool:
    with club.database.read() as session:
        last = session.get(HeartbeatRow, role)
        return last is not None and club.now() - last.at < LONGEST_SILENCE
