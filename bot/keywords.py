"""Let a player type a level, a day or a board just as the bot's buttons show it."""

from functools import cache

from service.club.calendar import level_words, spans
from service.club.progress.period_boards import Period


def to_keywords(typed: str) -> str:
    """`简单 昨天` becomes `easy yesterday`."""
    return level_words.respelled(typed, _known())


@cache
def _known() -> dict[str, str]:
    periods = {
        said: period.value
        for period in Period
        for said in level_words.in_every_language(period.label)
    }
    return level_words.keywords() | spans.NAMES | periods
