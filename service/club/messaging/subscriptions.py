"""A chat's choice of when it gets the daily, the reminder and the recap."""

from dataclasses import dataclass
from datetime import datetime, time, tzinfo

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from service.club.calendar.days import ONE_DAY, find_day, find_today
from service.club.calendar.week_plan import find_plan
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.club.messaging.card_levels import require_offered
from service.club.messaging.chats import locked_chat, zone_of
from service.club.messaging.local_time import find_zone
from service.club.messaging.tables import ChatRow, DeliveryRow, Fate, ScheduleRow, Topic
from service.club.messaging.timetable import due_at, first_day
from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import Level
from service.text.phrases import Paragraph, Phrase

USUAL_TIME = time(8)
EVENING = time(20)
TO_CHOOSE_LEVELS = Phrase("/levels chooses the levels that are shown.")


@dataclass(frozen=True)
class Subscription:
    local_time: time
    level: Level | None
    next_at: datetime
    """In the chat's zone."""


@dataclass(frozen=True)
class Chat:
    zone: tzinfo
    chose_zone: bool
    local_now: datetime
    subscription: Subscription | None
    reminder: Subscription | None
    recap: Subscription | None
    level_skips_days: bool = False
    """Whether the week's plan has days without the level that it has subscribed to."""


def chat(club: Club, chat_id: int) -> Chat:
    with club.database.read() as session:
        return _view(session, club, session.get(ChatRow, chat_id) or ChatRow(id=chat_id))


def subscribe(
    club: Club,
    chat_id: int,
    local_time: time | None,
    level: str | None,
    thread_id: int | None = None,
) -> Chat:
    """With no time given, a subscriber keeps theirs."""
    if level:
        require_grids_allowed(chat_id)
    with club.database.write() as session:
        if level:
            require_offered(session, club, [level])
        row = locked_chat(session, chat_id)
        row.thread_id = thread_id
        _schedule(session, club, row, Topic.DAILY, local_time).level = level
        if Topic.RECAP in _schedules(session, chat_id):
            _schedule(session, club, row, Topic.RECAP, local_time)
        return _view(session, club, row)


def require_grids_allowed(chat_id: int) -> None:
    if chat_id < 0:
        no_grid = Phrase(
            "A group gets the day's post, never a grid. "
            "Send /subscribe with only a time, such as /subscribe 08:00."
        )
        raise Invalid(Paragraph([no_grid, TO_CHOOSE_LEVELS]))


def remind(club: Club, chat_id: int, local_time: time | None) -> Chat:
    with club.database.write() as session:
        row = locked_chat(session, chat_id)
        _schedule(session, club, row, Topic.REMINDER, local_time)
        return _view(session, club, row)


def ask_for_recaps(club: Club, chat_id: int, thread_id: int | None = None) -> Subscription:
    """They keep to the daily's time, and in a forum to its topic."""
    with club.database.write() as session:
        row = locked_chat(session, chat_id)
        daily = _schedules(session, chat_id).get(Topic.DAILY)
        row.thread_id = row.thread_id if daily else thread_id
        recap = _schedule(session, club, row, Topic.RECAP, daily.local_time if daily else None)
        return _subscription(recap, club.now(), zone_of(club, row.timezone))


def set_zone(club: Club, chat_id: int, name: str) -> Chat:
    zone = find_zone(name)
    with club.database.write() as session:
        row = locked_chat(session, chat_id)
        row.timezone = str(zone)
        for topic in _schedules(session, chat_id):
            _schedule(session, club, row, topic, None)
        return _view(session, club, row)


def unsubscribe(club: Club, chat_id: int, only: Topic | None = None) -> bool:
    """Stop every message that comes unasked, or one topic; whether there was any to stop."""
    following = [Topic.STANDINGS, Topic.STORY]
    topics = [only] if only else [Topic.DAILY, Topic.REMINDER, Topic.RECAP, *following]
    with club.database.write() as session:
        stopped = session.scalars(
            delete(ScheduleRow)
            .where(ScheduleRow.chat_id == chat_id, ScheduleRow.topic.in_(topics))
            .returning(ScheduleRow.topic)
        ).all()
        session.execute(
            delete(DeliveryRow)
            .filter_by(chat_id=chat_id)
            .where(DeliveryRow.topic.in_(topics))
            .where((DeliveryRow.fate == Fate.WAITING) | DeliveryRow.topic.in_(following))
        )
        return bool(stopped)


def _schedule(
    session: Session, club: Club, chat: ChatRow, topic: Topic, local_time: time | None
) -> ScheduleRow:
    """Today's letter is to come if its minute has not passed, or if it was owed already."""
    now, zone = club.now(), zone_of(club, chat.timezone)
    day = find_today(session, now, club.zone)
    row = session.get(ScheduleRow, (chat.id, topic), with_for_update=True)
    owed = row is not None and row.next_day <= day.date
    usual = EVENING if topic is Topic.REMINDER else USUAL_TIME
    row = row or ScheduleRow(chat_id=chat.id, topic=topic, local_time=usual)
    row.local_time = row.local_time if local_time is None else local_time
    posted = session.scalar(
        select(DeliveryRow.id).filter_by(chat_id=chat.id, topic=topic, subject=str(day.date))
    )
    passed = due_at(day, row.local_time, zone) < now.replace(second=0, microsecond=0)
    earliest = day.date + ONE_DAY if posted or (passed and not owed) else day.date
    day = find_day(session, first_day(topic, earliest), club.zone)
    row.next_day, row.next_due_at = day.date, due_at(day, row.local_time, zone)
    session.add(row)
    return row


def _schedules(session: Session, chat_id: int) -> dict[Topic, ScheduleRow]:
    rows = session.scalars(select(ScheduleRow).filter_by(chat_id=chat_id))
    return {row.topic: row for row in rows}


def _view(session: Session, club: Club, chat: ChatRow) -> Chat:
    now, zone = club.now(), zone_of(club, chat.timezone)
    schedules = _schedules(session, chat.id)
    found = {topic: _subscription(row, now, zone) for topic, row in schedules.items()}
    daily, reminder, recap = map(found.get, (Topic.DAILY, Topic.REMINDER, Topic.RECAP))
    level = daily.level if daily else None
    skips = level is not None and not find_plan(session, club).has_every_day(level.name)
    chose_zone = chat.timezone is not None
    return Chat(zone, chose_zone, now.astimezone(zone), daily, reminder, recap, skips)


def _subscription(row: ScheduleRow, now: datetime, zone: tzinfo) -> Subscription:
    level = LEVELS[row.level] if row.level else None
    return Subscription(row.local_time, level, max(row.next_due_at, now).astimezone(zone))
