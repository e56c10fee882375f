"""Let a player type a level, a day, a board or a city just as the bot's buttons show it."""

import re
from functools import cache

from bot.messages.schedule import REGIONS
from service.club.progress.period_boards import TITLES
from service.puzzles.catalogue import LEVELS
from service.text.dates import LocalCity
from service.text.languages import LANGUAGES, translations
from service.text.phrases import Phrase, Text

DAYS = {"yesterday": Phrase("Yesterday"), "today": Phrase("Today"), "tomorrow": Phrase("Tomorrow")}
# What people type is not always what a button says.
SYNONYMS = {"今天": "today", "北京": "Asia/Shanghai", "台北": "Asia/Taipei", "臺北": "Asia/Taipei"}


def to_keywords(typed: str) -> str:
    """`简单 昨天` becomes `easy yesterday`."""
    known = _known()
    longest_first = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    # Not inside a longer Latin word, nor a zone's own name.
    pattern = rf"(?<![a-z/])(?:{longest_first})(?![a-z])"
    return re.sub(pattern, lambda found: f" {known[found[0]]} ", typed.lower()).strip()


@cache
def _known() -> dict[str, str]:
    shown: dict[str, Text] = {name: level.title for name, level in LEVELS.items()}
    shown |= DAYS
    shown |= {period.value: title for period, title in TITLES.items()}
    shown |= {zone: LocalCity(zone) for _, zones in REGIONS.values() for zone in zones.split()}
    return SYNONYMS | {
        text.say(translations(language)).lower(): ours
        for ours, text in shown.items()
        for language in LANGUAGES
    }
