"""Let a player type a level, a day or a board just as the bot's buttons show it."""

from functools import cache

from service.club.calendar import level_words
from service.club.progress.period_boards import Period
from service.text.phrases import Phrase, Text

DAYS = {"yesterday": Phrase("Yesterday"), "today": Phrase("Today"), "tomorrow": Phrase("Tomorrow")}
# What people type is not always what a button says.
SYNONYMS = {"今天": "today"}


def to_keywords(typed: str) -> str:
    """`简单 昨天` becomes `easy yesterday`."""
    return level_words.respelled(typed, _known())


@cache
def _known() -> dict[str, str]:
    shown: dict[str, Text] = {**DAYS, **{period.value: period.label for period in Period}}
    others = {
        said: ours for ours, text in shown.items() for said in level_words.in_every_language(text)
    }
    return SYNONYMS | level_words.keywords() | others
