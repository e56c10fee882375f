"""Time zones and times of day, as people type them."""

import re
import unicodedata
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from service.club.core.errors import Invalid
from service.text.phrases import Listing, Phrase

OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?:[:.]?(00|15|30|45))?")
TIME_OF_DAY = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d))?h?(?:([ap])\.?m\.?)?")
FURTHEST_OFFSET = timedelta(hours=14)

# The tz database knows these countries by one city alone, which is not the one that people try.
OTHER_NAMES = {"beijing": "Asia/Shanghai", "china": "Asia/Shanghai", "taiwan": "Asia/Taipei"}
OTHER_NAMES |= dict.fromkeys(("india", "delhi", "newdelhi", "mumbai"), "Asia/Kolkata")
OTHER_NAMES |= {"北京": "Asia/Shanghai", "臺北": "Asia/Taipei", "臺灣": "Asia/Taipei"}
# The tz database takes these for fixed offsets, though most who say them change their clocks.
WINTER_ONLY = ("EST", "MST")
HALVES_OF_THE_DAY = dict.fromkeys(("上午", "早上", "凌晨"), "am")
HALVES_OF_THE_DAY |= dict.fromkeys(("下午", "晚上"), "pm")


def find_zone(name: str) -> tzinfo:
    """`Asia/Taipei`, `taipei`, `UTC+8` or `+08:00`. The zone's `str()` finds it again."""
    key = plain(name)
    if offset := OFFSET.fullmatch(key):
        sign, hours, minutes = offset.groups()
        shift = timedelta(hours=int(hours), minutes=int(minutes or 0))
        if shift <= FURTHEST_OFFSET:
            return timezone(-shift if sign == "-" else shift) if shift else UTC
    match _zones_by_name().get(key, []):
        case [zone]:
            return ZoneInfo(zone)
        case []:
            raise Invalid(
                Phrase("That time zone is unknown. Try one like Asia/Taipei, Berlin or UTC+8.")
            )
        case zones:
            raise Invalid(
                Phrase("Several zones have that name: {zones}. Pick one.", zones=Listing(zones))
            )


def read_time(text: str) -> time:
    """`8`, `8:30`, `8pm`, `20.30` or `晚上8点半`."""
    if match := TIME_OF_DAY.fullmatch(_without_chinese(plain(text))):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if minute < 60 and not half and hour < 24:
            return time(hour, minute)
        if minute < 60 and half and 1 <= hour <= 12:
            return time(hour % 12 + (12 if half == "p" else 0), minute)
    raise Invalid(Phrase("That is not a time of day. Try one like 08:00, 8:30 or 8pm."))


def _without_chinese(text: str) -> str:
    if half := HALVES_OF_THE_DAY.get(text[:2]):
        text = text[2:] + half
    return re.sub("[点點分]", "", re.sub(r"[点點](?=\d)", ":", text.replace("半", "30")))


def plain(text: str) -> str:
    """Without case, accents, spaces or full-width forms."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace("−", "-")
    return re.sub(r"[\s_\u0300-\u036f]", "", letters)


@cache
def _zones_by_name() -> dict[str, list[str]]:
    zones = sorted(available_timezones() - {"localtime", "Factory"})
    cities: dict[str, list[str]] = {}
    for zone in zones:
        if "/" in zone and not zone.startswith("Etc/"):
            cities.setdefault(plain(zone.rpartition("/")[2]), []).append(zone)
    return (
        {plain(zone): [zone] for zone in zones}
        | {city: _distinct(names) for city, names in cities.items()}
        | {name: [zone] for name, zone in OTHER_NAMES.items()}
    )


def _distinct(zones: list[str]) -> list[str]:
    """One name for each set of rules: Asia/Istanbul is Europe/Istanbul."""
    if len(zones) == 1:
        return zones
    return list({offsets_of(ZoneInfo(zone)): zone for zone in zones}.values())


def changes_its_clocks(zone: tzinfo) -> bool:
    return len(set(offsets_of(zone))) > 1


def offsets_of(zone: tzinfo) -> tuple[timedelta | None, ...]:
    """In January and in July."""
    return tuple(datetime(2030, month, 1, tzinfo=zone).utcoffset() for month in (1, 7))
