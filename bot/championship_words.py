"""A championship as its organiser types it: `Cup; March; easy hard; best 20; monthly`."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from bot.markup import Plain
from service.club.calendar import choices, days, spans
from service.club.calendar.level_words import with_level_names
from service.club.championships.drafts import Draft, in_next_month
from service.club.championships.organising import NO_SUCH_HOST, Host
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.text.phrases import Phrase, Plural

BETWEEN_PARTS = re.compile(r"[;；|\n]")
FOR = re.compile(r"(?:for\b|给|給|用于|用於)\s*(.+)", re.IGNORECASE)
BEST = re.compile(r"(?:best|最好|最佳)\s*(\d{1,9})\s*(?:days?\b|天)?")
OUT_OF = re.compile(r"(?:out )?of\s*(\d{1,9})\s*(?:days?\b)?")
DIVISIONS = re.compile(r"(\d{1,9})\s*(?:divisions?|个?组别?|個?組別?)|divisions?\s*(\d{1,9})")
MONTHLY = re.compile(r"(?:repeats? )?(?:monthly|every month)|每月(?:重复|重複)?")
NEXT_MONTH = {"next month", "下月", "下个月", "下個月"}
NEXT_WEEK = {"next week", "下周", "下週"}
WEEK = timedelta(weeks=1)
NO_MEANING = {"and", "levels", "level", "和"}


class NotUnderstood(Exception):
    """Its argument is the words."""


def asks_for_the_hall(words: str) -> bool:
    return unicodedata.normalize("NFKC", words).lower() in ("hall", "hall of fame", "名人堂")


def read_draft(club: Club, text: str, hosts: Sequence[Host]) -> Draft:
    """The title comes first, and the other parts in any order. None may be said twice."""
    title, *parts = (part.strip() for part in BETWEEN_PARTS.split(text))
    said: dict[str, Any] = {}
    levels: list[str] = []
    for part in filter(None, parts):
        for name, value in _read_part(club, part, hosts, levels):
            if said.setdefault(name, value) != value:
                raise NotUnderstood(part)
    if "first_day" not in said:
        if not said.get("monthly"):
            raise Invalid(
                Phrase(
                    "After the title and a semicolon, name its month, or its first and last day."
                )
            )
        said |= _dates(*days.month_of(days.today(club).date))
    out_of = said.pop("out_of", None)
    draft = Draft(title=title, levels=levels or None, **said)
    if out_of not in (None, draft.length) and draft.length > 0:
        raise Invalid(
            Plural(
                "It lasts {count} day, and not {typed}.",
                "It lasts {count} days, and not {typed}.",
                draft.length,
                typed=out_of,
            )
        )
    return draft


def _read_part(
    club: Club, part: str, hosts: Sequence[Host], levels: list[str]
) -> list[tuple[str, object]]:
    if named := FOR.fullmatch(part):
        return [("league_id", _host(named[1], hosts))]
    rest = unicodedata.normalize("NFKC", part).lower()
    said: list[tuple[str, object]] = [("best_days", int(each)) for each in BEST.findall(rest)]
    if said:
        said += (("out_of", int(each)) for each in OUT_OF.findall(rest))
        rest = OUT_OF.sub(" ", BEST.sub(" ", rest))
    said += (("divisions", int("".join(each))) for each in DIVISIONS.findall(rest))
    said += (("monthly", True) for _ in MONTHLY.findall(rest))
    rest = MONTHLY.sub(" ", DIVISIONS.sub(" ", rest)).strip(" ,")
    if month := rest and _month(club, rest):
        return [*said, *_dates(*days.month_of(month))]
    if day := _day_of_a_week(club, rest):
        return [*said, *_dates(*days.week_of(day))]
    if spans.DAY.search(rest):
        first, last, rest = spans.read_span(club, rest)
        said += _dates(first, last)
    for word in re.findall(r"[^\s,、+]+", with_level_names(rest)):
        try:
            levels += [] if word in NO_MEANING else [choices.read_level(word)]
        except Invalid:
            raise NotUnderstood(word) from None
    return said


def _month(club: Club, words: str) -> date | None:
    """With no year, a month is the present one or the next of its name."""
    this_month = days.today(club).date.replace(day=1)
    if words in NEXT_MONTH:
        return in_next_month(this_month, 1)
    month = choices.month_named(club, words)
    is_dated = choices.YEAR.search(words) or words.replace(" ", "") in choices.LAST_MONTH
    if month and month < this_month and not is_dated:
        return month.replace(year=month.year + 1)
    return month


def _day_of_a_week(club: Club, words: str) -> date | None:
    return days.today(club).date + WEEK if words in NEXT_WEEK else choices.week_named(club, words)


def _dates(first: date, last: date) -> list[tuple[str, date]]:
    return [("first_day", first), ("last_day", last)]


def _host(name: str, hosts: Sequence[Host]) -> int:
    """By its title, or by its number where two have the same."""
    wanted = name.casefold().split()
    found = [each for each in hosts if wanted in (each.title.casefold().split(), [f"#{each.id}"])]
    if len(found) == 1:
        return found[0].id
    known = ", ".join(f"{each.title} (#{each.id})" for each in (found or hosts)[:20])
    if not known:
        raise Invalid(NO_SUCH_HOST)
    raise Invalid(
        Phrase("Name one of these leagues and groups, or its number: {known}", known=Plain(known))
    )
