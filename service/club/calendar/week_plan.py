"""Which levels each weekday offers. One that has no plan offers the club's line-up."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.calendar.tables import DayRow, WeekdayRow
from service.club.core.club import Club
from service.puzzles.catalogue import DAILY_LEVELS

WEEKDAYS = range(7)
"""Monday is 0."""


@dataclass(frozen=True)
class WeekPlan:
    usual: tuple[str, ...]
    planned: Mapping[int, tuple[str, ...]]
    """By weekday."""

    def on_weekday(self, weekday: int) -> tuple[str, ...]:
        return self.planned.get(weekday, self.usual)

    def has_every_day(self, level: str) -> bool:
        return all(level in self.on_weekday(weekday) for weekday in WEEKDAYS)

    def to_store(self, day: date) -> list[str] | None:
        """For `DayRow.lineup`."""
        return list(self.planned.get(day.weekday(), ())) or None

    @property
    def levels(self) -> tuple[str, ...]:
        offered = {level for weekday in WEEKDAYS for level in self.on_weekday(weekday)}
        return tuple(level for level in DAILY_LEVELS if level in offered)


def week_plan(club: Club) -> WeekPlan:
    with club.database.read() as session:
        return find_plan(session, club)


def find_plan(session: Session, club: Club) -> WeekPlan:
    rows = session.scalars(select(WeekdayRow))
    return WeekPlan(club.lineup, {row.weekday: tuple(row.levels) for row in rows})


def levels_offered(session: Session, club: Club) -> tuple[str, ...]:
    """On any day of the week."""
    return find_plan(session, club).levels


def levels_due(club: Club, day: DayRow | None) -> tuple[str, ...]:
    """Those of which a stored day is to have a puzzle."""
    return tuple(day.lineup) if day and day.lineup else club.lineup
