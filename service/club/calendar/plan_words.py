"""A week's plan as people type it: `mon-fri easy medium, sat expert`, `easy on Monday`."""

import re
from datetime import date
from functools import cache
from itertools import groupby

from babel.dates import get_day_names

from service.club.calendar.days import ONE_DAY, today
from service.club.calendar.level_words import with_level_names
from service.club.calendar.week_plan import WEEKDAYS
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.puzzles.catalogue import DAILY_LEVELS, DEFAULT_LINEUP, LEVELS
from service.text.languages import LANGUAGES
from service.text.phrases import Listing, Phrase

SEVERAL_DAYS = {
    "weekdays 工作日 平日": range(5),
    "weekend weekends 周末 週末": range(5, 7),
    "daily everyday 每天": WEEKDAYS,
}
USUAL = ("usual", "default", "reset", "默认", "預設")
UP_TO = re.compile(r"\s*(?:[-–—~到至]|\b(?:to|through)\b)\s*")
FILLERS = re.compile(r"[,;:=.、，；。&+/和·]|\b(?:on|and|only)\b")


def read_plan(text: str) -> dict[int, tuple[str, ...] | None]:
    """By weekday. None stands for the club's line-up."""
    plain = with_level_names(text)
    dashed = UP_TO.sub("-", FILLERS.sub(" ", plain.replace("every day", "daily"))).split()
    words = [part for word in dashed for part in _without_level(word)]
    if unknown := [word for word in words if not (_days(word) or word in (*LEVELS, *USUAL, "all"))]:
        raise Invalid(
            Phrase(
                "“{word}” is neither a weekday nor a level. The levels are {levels}.",
                word=unknown[0][:40],
                levels=Listing(DAILY_LEVELS),
            )
        )
    runs = [list(run) for _, run in groupby(words, lambda word: bool(_days(word)))]
    if not runs or len(runs) % 2:
        raise Invalid(Phrase("Give levels for each weekday, as in: monday easy, saturday expert."))
    plan: dict[int, tuple[str, ...] | None] = {}
    for pair in zip(runs[::2], runs[1::2], strict=True):
        days, levels = pair if _days(pair[0][0]) else pair[::-1]
        plan |= dict.fromkeys((day for word in days for day in _days(word)), _levels(levels))
    return plan


def coming_day(club: Club, word: str) -> date | None:
    """The next of the weekday that it names, today included."""
    weekdays = _named().get(word, ())
    if len(weekdays) != 1:
        return None
    now = today(club).date
    return now + (weekdays[0] - now.weekday()) % 7 * ONE_DAY


def _without_level(word: str) -> list[str]:
    """`monday - easy` is no range of days."""
    for level in (*LEVELS, *USUAL, "all"):
        days = word.removesuffix(f"-{level}")
        if days != word and _days(days):
            return [days, level]
    return [word]


def _levels(words: list[str]) -> tuple[str, ...] | None:
    if set(words) <= set(USUAL):
        return None
    # Sixteen puzzles a day are nobody's wish, so `all` leaves the variants to be named.
    named = (DEFAULT_LINEUP if word == "all" else (word,) for word in words)
    return tuple(dict.fromkeys(level for levels in named for level in levels))


def _days(word: str) -> tuple[int, ...]:
    """`sat-mon` runs over the week's end."""
    first, dash, last = word.partition("-")
    start, end = _named().get(first, ()), _named().get(last, ())
    if not dash or not (start and end):
        return () if dash else start
    return tuple((start[0] + step) % 7 for step in range((end[-1] - start[0]) % 7 + 1))


@cache
def _named() -> dict[str, tuple[int, ...]]:
    names: dict[str, tuple[int, ...]] = {"tues": (1,), "thur": (3,), "thurs": (3,), "星期天": (6,)}
    for language in LANGUAGES:
        for width in ("wide", "abbreviated"):
            for day, name in get_day_names(width, locale=language.replace("-", "_")).items():
                names |= dict.fromkeys((name.lower(), f"{name.lower()}s"), (day,))
    for ways, days in SEVERAL_DAYS.items():
        names |= dict.fromkeys(ways.split(), tuple(days))
    return names
