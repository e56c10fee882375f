"""Change the week's plan. Days that have opened stay as they are."""

from calendar import day_abbr
from collections.abc import Collection, Mapping

from sqlalchemy import delete

from service.club.calendar import own_puzzles, publish
from service.club.calendar.level_words import level_named
from service.club.calendar.tables import WeekdayRow
from service.club.calendar.week_plan import WEEKDAYS, WeekPlan, find_plan
from service.club.core import admin_log
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.puzzles.catalogue import DAILY_LEVELS
from service.text.dates import LocalWeekday
from service.text.phrases import Listing, Phrase


def change(club: Club, levels: Mapping[int, Collection[str] | None], admin: str) -> WeekPlan:
    """By weekday. None, or just the club's line-up, leaves a weekday to follow the line-up."""
    wanted = {
        weekday: club.lineup if names is None else _checked(weekday, names)
        for weekday, names in levels.items()
    }
    with club.database.write() as session:
        own_puzzles.lock(session)
        before = find_plan(session, club)
        session.execute(delete(WeekdayRow).where(WeekdayRow.weekday.in_(wanted)))
        session.add_all(
            WeekdayRow(weekday=weekday, levels=list(names))
            for weekday, names in wanted.items()
            if set(names) != set(club.lineup)
        )
        after = find_plan(session, club)
        changed = [each for each in WEEKDAYS if before.on_weekday(each) != after.on_weekday(each)]
        if changed:
            days = (f"{day_abbr[each]} {' '.join(after.on_weekday(each))}" for each in changed)
            admin_log.record(session, club.now(), admin, "plan", "; ".join(days))
    publish.plan_days(club)
    with club.database.write() as session:
        own_puzzles.arrange(session, club, DAILY_LEVELS)
    return after


def reset(club: Club, admin: str) -> WeekPlan:
    return change(club, dict.fromkeys(WEEKDAYS), admin)


def _checked(weekday: int, names: Collection[str]) -> tuple[str, ...]:
    if not names:
        raise Invalid(
            Phrase(
                "{weekday} needs at least one level. To give a day off, excuse it.",
                weekday=LocalWeekday(weekday),
            )
        )
    levels = set(map(level_named, names))
    if not levels.issubset(DAILY_LEVELS):
        raise Invalid(Phrase("A day can offer {levels}.", levels=Listing(DAILY_LEVELS)))
    return tuple(level for level in DAILY_LEVELS if level in levels)
