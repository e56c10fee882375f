"""Whether the club can serve players right now."""

from datetime import timedelta

from service.club.calendar.days import ONE_DAY, find_today
from service.club.calendar.publish import DAYS_AHEAD, empty_slots
from service.club.core.club import Club
from service.club.core.errors import OUTAGES
from service.club.core.tables import HeartbeatRow
from service.club.play.lineups import lineup
from service.db.database import upsert
from service.db.schema import Schema, schema_of

LONGEST_SILENCE = timedelta(minutes=2)


def obstacle(club: Club) -> str | None:
    try:
        if schema_of(club.database) is not Schema.CURRENT:
            return "The database's schema is not this version's."
        if not set(club.lineup) <= {slot.puzzle.level.name for slot in lineup(club).slots}:
            return "Today's puzzles have not been generated yet."
    except OUTAGES:
        return "The database cannot be reached."
    return None


def days_stocked(club: Club) -> int:
    """For how many days on end, starting with today, every puzzle is stored."""
    with club.database.read() as session:
        today = find_today(session, club.now(), club.zone).date
    days = tuple(today + ahead * ONE_DAY for ahead in range(DAYS_AHEAD + 1))
    return next((days.index(day) for day, _ in empty_slots(club, days)), len(days))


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
