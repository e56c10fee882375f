"""Post what is due at the chats' own local times: exactly one letter for each schedule and day."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from service.club.calendar.days import ONE_DAY, Day, at_local, find_day, find_today
from service.club.core.chores import Chore
from service.club.core.club import Club
from service.club.messaging import outbox
from service.club.messaging.chats import zone_of
from service.club.messaging.tables import ChatRow, ScheduleRow, Topic

BATCH = 2000
# A card due in a day's last minutes may still go out just after the day has ended.
GRACE = timedelta(minutes=10)


def queueing(club: Club, stopping: Callable[[], bool]) -> Chore:
    def queue_all(club: Club) -> None:
        while queue_due(club) and not stopping():
            pass

    return Chore(
        select(ScheduleRow.chat_id).where(ScheduleRow.next_due_at <= club.now()), queue_all
    )


def queue_due(club: Club) -> int:
    """Post the letters of one batch of schedules; return how many schedules that was."""
    now = club.now()
    with club.database.write() as session:
        yesterday = find_today(session, now, club.zone).date - ONE_DAY
        day_of = cache(lambda day: find_day(session, day, club.zone))
        batch = _due_batch(session, now)
        for (topic, timezone, local_time, next_day), chat_ids in batch.items():
            zone, first = zone_of(club, timezone), max(next_day, yesterday)
            owed, coming = _owed(day_of, topic, first, local_time, zone, now)
            these = (ScheduleRow.topic == topic) & ScheduleRow.chat_id.in_(chat_ids)
            for subject, expires_at in owed:
                readers = select(ScheduleRow.chat_id).where(these)
                outbox.post_to_all(session, readers, topic, subject, expires_at, now)
            session.connection().execute(
                update(ScheduleRow)
                .where(these)
                .values(next_day=coming.date, next_due_at=due_at(coming, local_time, zone))
            )
        return sum(map(len, batch.values()))


def _due_batch(
    session: Session, now: datetime
) -> dict[tuple[Topic, str | None, time, date], list[int]]:
    """Chats that share a zone and a time are dealt with together."""
    alike = (ScheduleRow.topic, ChatRow.timezone, ScheduleRow.local_time, ScheduleRow.next_day)
    batch = defaultdict(list)
    for chat_id, topic, timezone, local_time, next_day in session.execute(
        select(ScheduleRow.chat_id, *alike)
        .join(ChatRow)
        .where(ScheduleRow.next_due_at <= now)
        .order_by(ScheduleRow.next_due_at)
        .limit(BATCH)
        .with_for_update(of=ScheduleRow, skip_locked=True)
    ):
        batch[topic, timezone, local_time, next_day].append(chat_id)
    return batch


def _owed(
    day_of: Callable[[date], Day],
    topic: Topic,
    first: date,
    local_time: time,
    zone: tzinfo,
    now: datetime,
) -> tuple[list[tuple[str, datetime]], Day]:
    """The days owed, each with its expiry, and the next to come. Downtime's days are not owed."""
    day, owed = day_of(first_day(topic, first)), []
    while (due := due_at(day, local_time, zone)) <= now:
        # A recap is still worth reading a day late.
        expires_at = day.closes_at if topic is Topic.RECAP else max(day.ends_at, due + GRACE)
        if now < expires_at:
            owed.append((str(day.date), expires_at))
        day = day_of(first_day(topic, day.date + ONE_DAY))
    return owed, day


def first_day(topic: Topic, earliest: date) -> date:
    """The recap comes on Mondays, and everything else every day."""
    return earliest + timedelta(-earliest.weekday() % 7) if topic is Topic.RECAP else earliest


def due_at(day: Day, local_time: time, zone: tzinfo) -> datetime:
    """When, during the service's day, a chat's own clock first shows its chosen time."""
    local_date = day.opens_at.astimezone(zone).date()
    due = at_local(local_date, local_time, zone)
    if due < day.opens_at:
        due = at_local(local_date + ONE_DAY, local_time, zone)
    # Around a clock change that time may miss the day altogether. Early is better than never.
    while due >= day.ends_at:
        due -= timedelta(hours=1)
    return due


def reconsider_all(session: Session, now: datetime) -> None:
    """After a change of zone: have the next pass work out every chat's time afresh."""
    session.execute(
        update(ScheduleRow).where(ScheduleRow.next_due_at > now).values(next_due_at=now)
    )
