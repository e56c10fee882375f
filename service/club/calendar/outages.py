"""When the service was down, and which days that cost the players."""

from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.calendar.tables import DayRow, OutageRow
from service.db.database import upsert


def record(session: Session, started_at: datetime, ended_at: datetime) -> None:
    outage = upsert(session, OutageRow).values(started_at=started_at, ended_at=ended_at)
    session.execute(
        outage.on_conflict_do_update(index_elements=["started_at"], set_={"ended_at": ended_at})
    )


def was_mostly_down(session: Session, day: DayRow) -> bool:
    during = (OutageRow.ended_at > day.opens_at, OutageRow.started_at < day.closes_at)
    lost = (
        min(outage.ended_at, day.closes_at) - max(outage.started_at, day.opens_at)
        for outage in session.scalars(select(OutageRow).where(*during))
    )
    return sum(lost, timedelta()) > (day.closes_at - day.opens_at) / 2
