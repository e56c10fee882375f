"""When a day opens, ends and closes, and which day is today."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session

from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.core.club import Club
from service.club.core.errors import Invalid, NotFound
from service.text.phrases import Phrase

ONE_DAY = timedelta(days=1)
DAYS_AHEAD = 7
CLOSES_AFTER = timedelta(hours=24)
NAMED_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}

_LATEST = select(func.max(DayRow.day)).where(DayRow.opens_at <= bindparam("now")).correlate(None)
_CALENDAR_AND_LATEST = select(DayRow).where(
    (DayRow.day == bindparam("day")) | (DayRow.day == _LATEST.scalar_subquery())
)


@dataclass(frozen=True)
class Day:
    date: date
    opens_at: datetime
    ends_at: datetime
    closes_at: datetime

    @classmethod
    def of(cls, row: DayRow) -> "Day":
        return cls(row.day, row.opens_at, row.ends_at, row.closes_at)


def day_in_zone(day: date, zone: tzinfo) -> Day:
    opens_at, ends_at = (at_local(start, time(0), zone) for start in (day, day + ONE_DAY))
    return Day(day, opens_at, ends_at, ends_at + CLOSES_AFTER)


def at_local(day: date, local_time: time, zone: tzinfo) -> datetime:
    """A time that the clocks repeat means its first passing; one they skip, that much later."""
    return datetime.combine(day, local_time, zone).astimezone(UTC)


def week_of(day: date) -> tuple[date, date]:
    """Its Monday and its Sunday."""
    monday = day - day.weekday() * ONE_DAY
    return monday, monday + 6 * ONE_DAY


def month_of(day: date) -> tuple[date, date]:
    return day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])


def find_day(session: Session, day: date, zone: tzinfo) -> Day:
    row = session.get(DayRow, day)
    return Day.of(row) if row else day_in_zone(day, zone)


def find_today(session: Session, now: datetime, zone: tzinfo) -> Day:
    """The calendar's day, unless the stored days, which a change of zone leaves alone, differ."""
    by_calendar = now.astimezone(zone).date()
    rows = session.scalars(_CALENDAR_AND_LATEST, {"day": by_calendar, "now": now}).all()
    stored = {row.day: Day.of(row) for row in rows}
    calendar = stored.get(by_calendar) or day_in_zone(by_calendar, zone)
    latest = max((row.day for row in rows if row.opens_at <= now), default=None)
    if latest and (latest > calendar.date or calendar.opens_at > now):
        return stored[latest]
    return calendar


def date_today(session: Session, club: Club) -> date:
    return find_today(session, club.now(), club.zone).date


def today(club: Club) -> Day:
    with club.database.read() as session:
        return find_today(session, club.now(), club.zone)


def days_to_plan(session: Session, club: Club) -> tuple[date, ...]:
    first = date_today(session, club)
    return tuple(first + ahead * ONE_DAY for ahead in range(DAYS_AHEAD + 1))


def is_like_a_date(word: str) -> bool:
    return word.lower() in NAMED_DAYS or sum(map(str.isdigit, word)) > 3


def read_date(club: Club, text: str) -> date:
    """`2027-03-28`, `today`, `tomorrow` or `yesterday`."""
    shift = NAMED_DAYS.get(text.strip().lower())
    if shift is not None:
        return today(club).date + shift * ONE_DAY
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise Invalid(
            Phrase("That is not a date. Write it like 2027-03-28, or say today or tomorrow.")
        ) from None


def opened_day(session: Session, club: Club, day: date | None) -> Day:
    return day_up_to(find_today(session, club.now(), club.zone), session, club, day)


def day_up_to(today: Day, session: Session, club: Club, day: date | None) -> Day:
    if day is None or day == today.date:
        return today
    if day > today.date:
        raise NotFound(Phrase("{date} is still to come.", date=day))
    return stored_day(session, club, day)


def stored_day(session: Session, club: Club, day: date) -> Day:
    if not session.scalar(select(func.count()).where(PuzzleRow.day == day)):
        raise NotFound(Phrase("There are no puzzles for {date}.", date=day))
    return find_day(session, day, club.zone)
