"""A day, a month and a level, as people type them."""

import re
from datetime import date
from functools import cache

from babel.dates import get_month_names

from service.club.calendar.days import ONE_DAY, is_like_a_date, read_date, today
from service.club.calendar.level_words import SPACED_SIZE, level_named, squeezed
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.puzzles.catalogue import LEVELS
from service.text.languages import LANGUAGES
from service.text.phrases import Listing, Phrase

YEAR = re.compile(r"(?<!\d)[2-9]\d{3}(?!\d)")
THIS_WEEK = {"thisweek", "本周", "本週", "这周", "這週"}
LAST_WEEK = {"lastweek", "上周", "上週"}
THIS_MONTH = {"thismonth", "本月", "这个月", "這個月"}
LAST_MONTH = {"lastmonth", "上月", "上个月", "上個月"}


def read_choice(club: Club, text: str) -> tuple[date | None, str | None]:
    """A day and a level, in either order; each may be left out."""
    day, others = None, []
    for word in SPACED_SIZE.sub("x", text.replace(",", " ")).split():
        if is_like_a_date(word):
            day = read_date(club, word)
        else:
            others.append(word)
    # Of several usual levels the last counts, but `killer expert` must start no clock.
    usual = [level_named(word) for word in others]
    if others and all(name and not LEVELS[name].variant for name in usual):
        return day, usual[-1]
    return day, read_level(" ".join(others)) if others else None


def read_level(text: str) -> str:
    if not (name := level_named(text)):
        raise Invalid(Phrase("There is no such level. There are {levels}.", levels=Listing(LEVELS)))
    return name


def week_named(club: Club, text: str) -> date | None:
    """A day of `this week` or `last week`."""
    name = squeezed(text)
    if name not in THIS_WEEK | LAST_WEEK:
        return None
    return today(club).date - 7 * ONE_DAY * (name in LAST_WEEK)


def month_named(club: Club, text: str) -> date | None:
    """The first day of `jan 2027`, `2027-01`, `1月` or `last month`; with no year, the latest."""
    name = squeezed(text)
    if name in THIS_MONTH | LAST_MONTH:
        first = today(club).date.replace(day=1)
        return (first - ONE_DAY).replace(day=1) if name in LAST_MONTH else first
    year = YEAR.search(name)
    name = YEAR.sub("", name, count=1).strip("-/.,年")
    # A number alone may as well be a day.
    month = _months().get(name.lstrip("0") + ("月" if year and name.isdecimal() else ""))
    if month is None:
        return None
    if year:
        return date(int(year[0]), month, 1)
    now = today(club).date
    return date(now.year - (month > now.month), month, 1)


@cache
def _months() -> dict[str, int]:
    return {"sept": 9} | {
        name.lower(): number
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=language.replace("-", "_")).items()
    }
