"""Excuse a day or a whole holiday, so that missing it breaks no streak.

Streaks go by the mark on a stored day. A day that is stored later gets it from the scheduler.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from service.club.admin.holiday_tables import ExcuseRow
from service.club.calendar.days import ONE_DAY, date_today
from service.club.calendar.spans import require_order
from service.club.calendar.tables import DayRow
from service.club.core import admin_log
from service.club.core.chores import Chore
from service.club.core.club import Club
from service.club.core.errors import Conflict, Invalid, NotFound
from service.club.progress.recounting import recount_each
from service.club.progress.streaks import BINDING
from service.club.progress.tables import ResultRow
from service.db.database import upsert
from service.text.phrases import Phrase

# A past day stays excused for good, so a mistyped year must not get through.
MOST_DAYS = 120
MOST_DAYS_AHEAD = 730


@dataclass(frozen=True)
class Holiday:
    first_day: date
    last_day: date
    reason: str
    has_begun: bool

    @property
    def days(self) -> int:
        return (self.last_day - self.first_day).days + 1

    @property
    def can_be_taken_back(self) -> bool:
        """In part at least. A listed holiday begins today at the earliest."""
        return self.days > self.has_begun


def ahead(club: Club) -> list[Holiday]:
    """From today on. Days on end with one reason are one holiday."""
    holidays: list[Holiday] = []
    with club.database.read() as session:
        today = date_today(session, club)
        coming = select(ExcuseRow).where(ExcuseRow.day >= today).order_by(ExcuseRow.day)
        for row in session.scalars(coming):
            last = holidays[-1] if holidays else None
            if last and (last.last_day + ONE_DAY, last.reason) == (row.day, row.reason):
                holidays[-1] = replace(last, last_day=row.day)
            else:
                holidays.append(Holiday(row.day, row.day, row.reason, row.day == today))
    return holidays


def excuse(
    club: Club, first: date, last: date, admin: str, reason: str = "", request: str | None = None
) -> Holiday:
    """The streaks that these days have broken already are mended."""
    reason = admin_log.checked_reason(reason)
    with club.database.write() as session:
        admin_log.refuse_repeat(session, request)
        today = date_today(session, club)
        days = _excusable(session, first, last, today)
        rows = [{"day": day, "reason": reason} for day in days]
        storing = upsert(session, ExcuseRow).values(rows).on_conflict_do_nothing()
        if session.scalars(storing.returning(ExcuseRow.day)).all():
            details = _span(days)
            admin_log.record(session, club.now(), admin, "excuse", details, reason, request)
        session.execute(update(DayRow).where(DayRow.day.in_(days)).values(excused=True))
    _mend_streaks(club, days)
    return Holiday(days[0], days[-1], reason, days[0] <= today)


def take_back(club: Club, first: date, last: date, admin: str) -> list[date]:
    """Returns the days that count again. One that has begun stays: players have relied on it."""
    require_order(first, last)
    with club.database.write() as session:
        today = date_today(session, club)
        if last <= today:
            raise Conflict(Phrase("A day that has begun stays excused."))
        to_come = delete(ExcuseRow).where(ExcuseRow.day.between(first, last), ExcuseRow.day > today)
        days = sorted(session.scalars(to_come.returning(ExcuseRow.day)))
        if days:
            session.execute(update(DayRow).where(DayRow.day.in_(days)).values(excused=False))
            admin_log.record(session, club.now(), admin, "unexcuse", _span(days))
        return days


def chores(club: Club) -> Iterator[Chore]:
    unmarked = select(ExcuseRow.day).join(DayRow, DayRow.day == ExcuseRow.day)
    unmarked = unmarked.where(~DayRow.excused).order_by(ExcuseRow.day)

    def mark(club: Club) -> None:
        with club.database.write() as session:
            days = session.scalars(unmarked.with_for_update(of=ExcuseRow)).all()
            session.execute(update(DayRow).where(DayRow.day.in_(days)).values(excused=True))

    yield Chore(unmarked, mark)


def _excusable(session: Session, first: date, last: date, today: date) -> list[date]:
    """A past day on which the club did not run has nothing to excuse."""
    require_order(first, last)
    length = (last - first).days + 1
    if length > MOST_DAYS:
        too_long = Phrase(
            "That is {days} days, and at most {most} can be excused at a time.",
            days=length,
            most=MOST_DAYS,
        )
        raise Invalid(too_long)
    if last > (furthest := today + MOST_DAYS_AHEAD * ONE_DAY):
        raise Invalid(Phrase("Days can be excused up to {date}.", date=furthest))
    stored = set(session.scalars(select(DayRow.day).where(DayRow.day.between(first, last))))
    every = (first + number * ONE_DAY for number in range(length))
    if days := [day for day in every if day >= today or day in stored]:
        return days
    raise NotFound(Phrase("There are no puzzles for {date}.", date=_span([first, last])))


def _mend_streaks(club: Club, days: list[date]) -> None:
    with club.database.read() as session:
        its_days = select(DayRow.day).where(DayRow.day.in_(days), DayRow.settled)
        settled = session.scalars(its_days.order_by(DayRow.day)).all()
        if not settled:
            return
        before = select(func.max(DayRow.day)).where(BINDING, DayRow.day < settled[0])
        since, day = session.scalar(before) or date.min, ResultRow.streak_day
        missed_one = session.scalars(
            select(ResultRow.player_id)
            .where(day.between(since, settled[-1]))
            .group_by(ResultRow.player_id)
            .having(func.count(day.distinct()).filter(day.in_(settled)) < len(settled))
        ).all()
    recount_each(club, missed_one)


def _span(days: list[date]) -> str:
    return " – ".join(map(str, sorted({days[0], days[-1]})))
