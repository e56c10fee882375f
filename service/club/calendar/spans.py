"""A first and a last day, as people type them, and the words that follow."""

import re
from datetime import date

from service.club.calendar.choices import month_named, week_named
from service.club.calendar.days import NAMED_DAYS, month_of, read_date, week_of
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.text.languages import LANGUAGES, translations
from service.text.phrases import Phrase

SHOWN = {"yesterday": Phrase("Yesterday"), "today": Phrase("Today"), "tomorrow": Phrase("Tomorrow")}
NAMES = {name: name for name in NAMED_DAYS} | {
    shown.say(translations(language)).lower(): name
    for name, shown in SHOWN.items()
    for language in LANGUAGES
}
NAMES["今天"] = "today"
DAY = re.compile(
    r"(?:(?P<year>\d{4})[-–/.年－／](?P<month>\d\d?)[-–/.月－／](?P<day>\d\d?)(?!\d)[日号號]?"
    rf"|(?P<name>{'|'.join(NAMES)})(?![a-z']))",
    re.IGNORECASE,
)
BEFORE = re.compile(r"\s*(?:from\b|从|從)?\s*", re.IGNORECASE)
BETWEEN = re.compile(r"[\s,，、.…~～–—-]*(?:(?:to|until|till|through)\b|[到至])?\s*", re.IGNORECASE)
# What may have been meant as a day, and must not pass for the start of a remark.
LIKE_A_DAY = re.compile(r"\d\S*")


def read_span(club: Club, text: str) -> tuple[date, date, str]:
    """Of `2027-07-01 to 2027-07-14 summer holiday`. One day is both the first and the last."""
    text = _after(BEFORE, text)
    if not (found := DAY.match(text)):
        raise _not_a_day(text)
    first, rest = _day_of(club, found), text[found.end() :]
    last, following = first, _after(BETWEEN, rest)
    if found := DAY.match(following):
        last, rest = _day_of(club, found), following[found.end() :]
    elif LIKE_A_DAY.match(following) or following != rest.lstrip(" \n,，、.…~～–—-"):
        raise _not_a_day(following or rest)
    rest = rest.lstrip(" \n,，、.:：–—-")
    if another := DAY.match(_after(BETWEEN, rest)):
        raise Invalid(Phrase("Name only a first and a last day, and not {day}.", day=another[0]))
    return first, last, rest.strip()


def read_bare_span(club: Club, text: str) -> tuple[date, date]:
    """Where no words may follow."""
    first, last, more = read_span(club, text)
    if more:
        raise _not_a_day(more)
    return first, last


def read_period(club: Club, text: str) -> tuple[date, date]:
    """The same, or a week or a month by its name."""
    if day := week_named(club, text):
        return week_of(day)
    if day := month_named(club, text):
        return month_of(day)
    return read_bare_span(club, text)


def require_order(first: date, last: date) -> None:
    if first > last:
        raise Invalid(Phrase("The first day comes after the last."))


def _after(pattern: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := pattern.match(text)) else text


def _day_of(club: Club, found: re.Match[str]) -> date:
    if found["name"]:
        return read_date(club, NAMES.get(found["name"].lower(), ""))
    try:
        return date(int(found["year"]), int(found["month"]), int(found["day"]))
    except ValueError:
        raise _not_a_day(found[0]) from None


def _not_a_day(text: str) -> Invalid:
    word = next(iter(text.split()), "")[:40]
    return Invalid(
        Phrase(
            "“{word}” is not a day. Write it like 2027-03-28, or say today or tomorrow.", word=word
        )
    )
