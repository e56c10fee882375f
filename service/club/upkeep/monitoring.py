"""What a monitor charts: the queues, the supply of puzzles, and the roles' signs of life."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import InstrumentedAttribute, Session

from service.club.calendar.tables import DayRow, PoolRow, PuzzleRow
from service.club.core.club import Club
from service.club.core.tables import HeartbeatRow
from service.club.messaging import inbox
from service.club.messaging.tables import DeliveryRow, Fate, UpdateRow


@dataclass(frozen=True)
class Backlog:
    depth: int
    longest_wait: timedelta


@dataclass(frozen=True)
class Readings:
    queues: dict[str, Backlog]
    days_stocked: dict[str, int]
    """For each level of the line-up, today included."""
    pooled: dict[str, int]
    heartbeats: dict[str, datetime]


def take(club: Club) -> Readings:
    """It reads only rows that wait, and no result or player."""
    now = club.now()
    owed = DeliveryRow.fate == Fate.WAITING
    to_come = select(DayRow.day).where(DayRow.ends_at > now)
    stocked = (
        select(PuzzleRow.level, func.count())
        .where(PuzzleRow.day.in_(to_come), PuzzleRow.retired_at.is_(None))
        .group_by(PuzzleRow.level)
    )
    with club.database.read() as session:
        days = dict(session.execute(stocked).all())
        pooled = dict(session.execute(select(PoolRow.level, func.count()).group_by("level")).all())
        return Readings(
            queues={
                "deliveries": _backlog(session, DeliveryRow.posted_at, owed, now),
                "updates": _backlog(session, UpdateRow.received_at, inbox.WAITING, now),
            },
            days_stocked={level: days.get(level, 0) for level in club.lineup},
            pooled={level: pooled.get(level, 0) for level in club.pooled_levels},
            heartbeats=dict(session.execute(select(HeartbeatRow.role, HeartbeatRow.at)).all()),
        )


def _backlog(
    session: Session,
    since: InstrumentedAttribute[datetime],
    waiting: ColumnElement[bool],
    now: datetime,
) -> Backlog:
    depth, oldest = session.execute(select(func.count(), func.min(since)).where(waiting)).one()
    return Backlog(depth, now - (oldest or now))
