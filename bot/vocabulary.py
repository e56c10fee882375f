"""Let a player type a level, a day or a board just as the bot's buttons show it."""

import re
from functools import cache

from service.club.progress.period_boards import Period
from service.puzzles.catalogue import LEVELS
from service.text.languages import LANGUAGES, translations
from service.text.phrases import Phrase, Text

DAYS = {"yesterday": Phrase("Yesterday"), "today": Phrase("Today"), "tomorrow": Phrase("Tomorrow")}
# What people type is not always what a button says.
SYNONYMS = {"今天": "today"}


def to_keywords(typed: str) -> str:
    """`简单 昨天` becomes `easy yesterday`."""
    known = _known()
    longest_first = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    # Not inside a longer Latin word.
    pattern = rf"(?<![a-z])(?:{longest_first})(?![a-z])"
    return re.sub(pattern, lambda found: f" {known[found[0]]} ", typed.lower()).strip()


@cache
def _known() -> dict[str, str]:
    shown: dict[str, Text] = {name: level.title for name, level in LEVELS.items()}
    shown |= DAYS
    shown |= {period.value: period.label for period in Period}
    return SYNONYMS | {
        text.say(translations(language)).lower(): ours
        for ours, text in shown.items()
        for language in LANGUAGES
    }
