"""Dates, times and places in the reader's language."""

from datetime import date, datetime, time, timedelta
from gettext import NullTranslations

from babel.dates import format_skeleton, format_timedelta, get_day_names, get_timezone_location

from service.text.phrases import Phrase, Text

EXACT_MINUTES = 20
"""An estimate of more is told in fives."""


class LocalDate(Text):
    """`skeleton` names the fields to show, in CLDR's letters; the language orders them."""

    def __init__(self, day: date, skeleton: str = "MMMEd") -> None:
        self.day = day
        self.skeleton = skeleton

    def say(self, language: NullTranslations) -> str:
        return format_skeleton(self.skeleton, self.day, locale=_locale(language))


class LocalWeekday(Text):
    """Monday is 0."""

    def __init__(self, weekday: int) -> None:
        self.weekday = weekday

    def say(self, language: NullTranslations) -> str:
        return str(get_day_names("wide", locale=_locale(language))[self.weekday])


class LocalCity(Text):
    """The city that a time zone is named for."""

    def __init__(self, zone: str) -> None:
        self.zone = zone

    def say(self, language: NullTranslations) -> str:
        return get_timezone_location(self.zone, _locale(language), return_city=True)


class Age(Text):
    """In its largest unit, such as "3 hours". A day and a bit is still told in hours."""

    def __init__(self, length: timedelta) -> None:
        self.length = length

    def say(self, language: NullTranslations) -> str:
        return format_timedelta(self.length, threshold=2, locale=_locale(language))


def hours_and_minutes(moment: time | datetime) -> str:
    return f"{moment:%H:%M}"


def roughly(length: timedelta) -> Text:
    minutes = length / timedelta(minutes=1)
    if minutes < 1:
        return Phrase("Under a minute")
    step = 1 if minutes <= EXACT_MINUTES else 5
    return Phrase("about {minutes} min", minutes=step * round(minutes / step))


def _locale(language: NullTranslations) -> str:
    return language.info().get("language", "en")
