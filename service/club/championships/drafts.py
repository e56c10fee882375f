"""A championship as its organiser asks for it, and the limits that it must keep."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, timedelta

from service.club.calendar.choices import read_level
from service.club.calendar.days import ONE_DAY, month_of
from service.club.core.errors import Invalid
from service.club.players.names import checked_title
from service.puzzles.catalogue import DAILY_LEVELS, LEVELS
from service.text.phrases import Listing, Phrase, Plural

LONGEST_TITLE = 60
MOST_DAYS = 366
MOST_DIVISIONS = 5
LAST_OF_THE_MONTH = 31


@dataclass(frozen=True)
class Draft:
    title: str
    first_day: date
    last_day: date
    levels: Collection[str] | None = None
    """By default, all that the club offers."""
    best_days: int | None = None
    """By default, three days in four."""
    monthly: bool = False
    divisions: int = 1
    league_id: int | None = None

    @property
    def length(self) -> int:
        return (self.last_day - self.first_day).days + 1


def checked(draft: Draft, today: date, offered: Collection[str]) -> Draft:
    """With its title tidied and its defaults filled in."""
    if not draft.title.strip():
        raise Invalid(Phrase("A championship needs a title."))
    title = checked_title(draft.title, longest=LONGEST_TITLE)
    _check_dates(draft, today)
    best_days = draft.length - draft.length // 4 if draft.best_days is None else draft.best_days
    if not 1 <= best_days <= draft.length:
        raise Invalid(
            Plural(
                "It lasts {count} day, so exactly one can count.",
                "It lasts {count} days, so from 1 to {count} can count.",
                draft.length,
            )
        )
    if not 1 <= draft.divisions <= MOST_DIVISIONS:
        raise Invalid(Phrase("There can be from 1 to {count} divisions.", count=MOST_DIVISIONS))
    if draft.divisions > 1 and draft.league_id is not None:
        raise Invalid(Phrase("Only a championship of the whole club can have divisions."))
    levels = _levels(offered if draft.levels is None else draft.levels, offered)
    return replace(draft, title=title, levels=levels, best_days=best_days)


def _check_dates(draft: Draft, today: date) -> None:
    if draft.last_day < draft.first_day:
        raise Invalid(Phrase("The last day cannot come before the first."))
    if abs(draft.first_day - today) > timedelta(MOST_DAYS):
        raise Invalid(Phrase("A championship must begin within a year of today."))
    if draft.length > MOST_DAYS:
        raise Invalid(Phrase("A championship can last at most {count} days.", count=MOST_DAYS))
    if draft.monthly and draft.last_day >= in_next_month(draft.first_day, draft.first_day.day):
        raise Invalid(Phrase("One that repeats monthly can last a month at most."))
    if draft.monthly and draft.last_day < today:
        raise Invalid(Phrase("One that is over already cannot repeat."))


def _levels(asked: Collection[str], offered: Collection[str]) -> tuple[str, ...]:
    """One that is not offered yet may be planned later, so long as another can be played."""
    names = set(map(read_level, asked))
    if names.isdisjoint(offered) or not names.issubset(DAILY_LEVELS):
        titles = Listing(LEVELS[name].title for name in offered)
        raise Invalid(Phrase("Choose among the club's daily levels: {levels}.", levels=titles))
    return tuple(name for name in DAILY_LEVELS if name in names)


def to_repeat(draft: Draft) -> list[int]:
    """The terms that a short month must not change for good. A month's end stays its end."""
    is_the_end = (draft.last_day + ONE_DAY).day == 1
    last = LAST_OF_THE_MONTH if is_the_end else draft.last_day.day
    return [draft.first_day.day, last, draft.best_days or draft.length]


def next_dates(ended_on: date, first: int, last: int) -> tuple[date, date]:
    """Of the one that follows, from its days of the month. The two never overlap."""
    begins = in_next_month(ended_on, first) if first <= last else _in_month(ended_on, first)
    return max(begins, ended_on + ONE_DAY), in_next_month(ended_on, last)


def in_next_month(day: date, number: int) -> date:
    return _in_month(month_of(day)[1] + ONE_DAY, number)


def _in_month(day: date, number: int) -> date:
    """The day of that number, or the last of a month that is too short for it."""
    return day.replace(day=min(number, month_of(day)[1].day))
