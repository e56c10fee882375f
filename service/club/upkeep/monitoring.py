"""What a monitor charts: the queues, the supply of puzzles, and the roles' signs of life."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import InstrumentedAttribute, Session

from service.club.calendar.days import days_to_plan
from service.club.calendar.publish import find_empty_slots
from service.club.calendar.tables import PoolRow
from service.club.calendar.week_plan import levels_offered
from service.club.core.club import Club
from service.club.core.tables import HeartbeatRow
from service.club.messaging import inbox
from service.club.messaging.tables import DeliveryRow, Fate, UpdateRow
from service.club.upkeep import daily_backups
from service.club.upkeep.daily_backups import Backups


@dataclass(frozen=True)
class Backlog:
    depth: int
    longest_wait: timedelta


@dataclass(frozen=True)
class Readings:
    queues: dict[str, Backlog]
    days_stocked: dict[str, int]
    """For each level, today included. A day that does not offer it lacks nothing."""
    pooled: dict[str, int]
    heartbeats: dict[str, datetime]
    backups: Backups


def take(club: Club) -> Readings:
    """It reads only rows that wait, and no result or player."""
    now, backups = club.now(), daily_backups.present(club)
    owed = DeliveryRow.fate == Fate.WAITING
    with club.database.read() as session:
        days = days_to_plan(session, club)
        missing = Counter(level for _, level in find_empty_slots(session, club, days))
        stocked = {level: len(days) - missing[level] for level in levels_offered(session, club)}
        pooled = dict(session.execute(select(PoolRow.level, func.count()).group_by("level")).all())
        return Readings(
            queues={
                "deliveries": _backlog(session, DeliveryRow.posted_at, owed, now),
                "updates": _backlog(session, UpdateRow.received_at, inbox.WAITING, now),
            },
            days_stocked=stocked,
            pooled={level: pooled.get(level, 0) for level in club.pooled_levels},
            heartbeats=dict(session.execute(select(HeartbeatRow.role, HeartbeatRow.at)).all()),
            backups=backups,
        )


def _backlog(
    session: Session,
    since: InstrumentedAttribute[datetime],
    waiting: ColumnElement[bool],
    now: datetime,
) -> Backlog:
    depth, oldest = session.execute(select(func.count(), func.min(since)).where(waiting)).one()
    return Backlog(depth, now - min(oldest or now, now))
