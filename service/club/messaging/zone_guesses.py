"""The zones that someone may mean by a place, an abbreviation, an offset or the time of day.

The names are CLDR's, by way of Babel, and the rules are the tz database's.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timezone
from difflib import get_close_matches
from enum import Enum, auto
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location

from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.club.messaging.local_time import OTHER_NAMES, find_zone, offsets_of, plain, read_time
from service.text.languages import LANGUAGES

WELL_KNOWN = {
    "europe": "Europe/London Europe/Madrid Europe/Paris Europe/Berlin Europe/Rome Europe/Athens "
    "Europe/Istanbul Europe/Moscow Africa/Lagos Africa/Cairo Africa/Johannesburg Africa/Nairobi",
    "asia": "Asia/Dubai Asia/Karachi Asia/Kolkata Asia/Bangkok Asia/Singapore Asia/Shanghai "
    "Asia/Hong_Kong Asia/Taipei Asia/Seoul Asia/Tokyo Australia/Sydney Pacific/Auckland",
    "americas": "Pacific/Honolulu America/Los_Angeles America/Vancouver America/Denver "
    "America/Chicago America/Mexico_City America/New_York America/Toronto America/Bogota "
    "America/Santiago America/Argentina/Buenos_Aires America/Sao_Paulo",
}
NICKNAMES = {"US": ("US", "USA"), "GB": ("UK", "Britain", "England", "Scotland", "Wales")}
MOST_OFFERED = 8
MINUTES_A_DAY = 24 * 60
# A watch may be off, or the time rounded.
MINUTES_OFF = 20
FILLER = re.compile(r"(?:standard|daylight|summer)?time(?:zone)?$|(?:标准|標準)?(?:时间|時間)$|市$")
# `2:30` may be in the afternoon, and `02:30` may not.
IN_EITHER_HALF = re.compile(r"(?:[1-9]|1[0-2])(?:[:.点點]\d*[分半]?)?")

_FAMILIAR = " ".join(WELL_KNOWN.values()).split()


class Clue(Enum):
    """What the typed text turned out to be."""

    ZONE = auto()
    """One zone beyond doubt."""
    OFFSET = auto()
    NAME = auto()
    TIME = auto()
    MISSPELLING = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Guess:
    clue: Clue
    meant: str | None = None
    """The zone or the offset, where there is no need to ask."""
    offered: tuple[ZoneInfo, ...] = ()


def guess_zone(club: Club, typed: str) -> Guess:
    key, now = _key(typed), club.now()
    if key == "utc" or key in OTHER_NAMES:
        return Guess(Clue.ZONE, str(find_zone(key)))
    if len(in_place := _one_of_each(_places().get(key, ()))) == 1:
        return Guess(Clue.ZONE, in_place[0].key)
    if zones := _loose_names().get(key):
        return Guess(Clue.NAME, offered=_shortlist(zones))
    with suppress(Invalid):
        zone = find_zone(key)
        if isinstance(zone, timezone):
            return Guess(Clue.OFFSET, str(zone), _shortlist(_at_offset(zone, now)))
        return Guess(Clue.ZONE, str(zone))
    for clue, found in (
        (Clue.NAME, _places().get(key)),
        (Clue.TIME, _at_time(typed, now)),
        (Clue.MISSPELLING, _spelled_like(typed)),
    ):
        if found:
            return Guess(clue, offered=_shortlist(found))
    return Guess(Clue.NOTHING)


def _key(name: str) -> str:
    return FILLER.sub("", plain(name))


def _at_offset(offset: timezone, now: datetime) -> set[ZoneInfo]:
    return {zone for zone in _zones() if now.astimezone(zone).utcoffset() == offset.utcoffset(now)}


def _at_time(typed: str, now: datetime) -> set[ZoneInfo]:
    key = plain(typed)
    try:
        told = read_time(key)
    except Invalid:
        return set()
    cycle = MINUTES_A_DAY // 2 if IN_EITHER_HALF.fullmatch(key) else MINUTES_A_DAY

    def minutes_off(zone: ZoneInfo) -> int:
        there = now.astimezone(zone)
        ahead = ((there.hour - told.hour) * 60 + there.minute - told.minute) % cycle
        return min(ahead, cycle - ahead)

    # Where none is near, the zones on both sides are offered.
    reach = max(MINUTES_OFF, 2 * min(map(minutes_off, _zones())))
    return {zone for zone in _zones() if minutes_off(zone) <= reach}


def _spelled_like(typed: str) -> set[ZoneInfo]:
    """Also by a part, as in `Barcelona, Spain`, `Korea` or `美东`."""
    names = _loose_names() | _places()
    for part in map(_key, re.split("[,，]", typed.rpartition("/")[2])):
        alike = [part] if part in names else []
        if len(part) >= (5 if part.isascii() else 2):
            alike = alike or [name for name in names if part in name]
            alike = alike or get_close_matches(part, names, cutoff=0.8)
        if alike:
            return {zone for name in alike for zone in names[name]}
    return set()


def _shortlist(zones: Collection[ZoneInfo]) -> tuple[ZoneInfo, ...]:
    """One for each way to keep the clocks, and then more that a reader will know."""
    familiar = [zone for zone in _by_fame(zones) if zone.key in _FAMILIAR]
    return tuple(_by_fame(list(dict.fromkeys([*_one_of_each(zones), *familiar]))[:MOST_OFFERED]))


def _one_of_each(zones: Iterable[ZoneInfo]) -> list[ZoneInfo]:
    first: dict[object, ZoneInfo] = {}
    for zone in _by_fame(zones):
        first.setdefault(offsets_of(zone), zone)
    return list(first.values())


def _by_fame(zones: Iterable[ZoneInfo]) -> list[ZoneInfo]:
    fame = _fame()
    return sorted(zones, key=lambda zone: (fame.get(zone.key, len(fame)), zone.key))


@cache
def _fame() -> dict[str, int]:
    """After our own choice come the cities that stand for the zones of Windows."""
    aliases = get_global("zone_aliases")
    listed = (aliases.get(zone, zone) for zone in get_global("windows_zone_mapping").values())
    return {zone: place for place, zone in enumerate(dict.fromkeys([*_FAMILIAR, *listed]))}


@cache
def _zones() -> dict[ZoneInfo, str]:
    """Those where people live, each with its country."""
    known = available_timezones()
    return {
        ZoneInfo(zone): country
        for zone, country in get_global("zone_territories").items()
        if zone in known and "/" in zone and not zone.startswith(("Etc/", "Antarctica/"))
    }


@cache
def _places() -> dict[str, set[ZoneInfo]]:
    """Cities and countries, in each of our languages."""
    places = defaultdict(set)
    for locale in _locales():
        for zone, country in _zones().items():
            city = get_timezone_location(zone, locale, return_city=True)
            for name in (city, locale.territories[country], *NICKNAMES.get(country, ())):
                places[_key(name)].add(zone)
    return dict(places)


@cache
def _loose_names() -> dict[str, set[ZoneInfo]]:
    """Such as `EST` and `Eastern Time`: none is sure enough to act on."""
    names = defaultdict(set)
    for zone in _zones():
        for name in _names_of_its_time(zone):
            names[_key(name)].add(zone)
    # The tz database writes an offset where a zone has no abbreviation.
    return {name: zones for name, zones in names.items() if name[:1].isalpha()}


def _names_of_its_time(zone: ZoneInfo) -> Iterator[str]:
    for month in (1, 7):
        yield f"{datetime(2030, month, 1, tzinfo=zone):%Z}"
    for locale in _locales():
        for names in locale.meta_zones.get(get_global("meta_zones").get(zone.key), {}).values():
            yield from names.values()


@cache
def _locales() -> list[Locale]:
    return [Locale.parse(language, sep="-") for language in LANGUAGES]
