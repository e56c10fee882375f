"""A choice among all levels. The variants' are on a second screen, which says their rules."""

from collections.abc import Callable, Iterable

from bot.markup import bold, dotted, lines
from bot.reply import Button, in_rows
from service.puzzles.catalogue import LEVELS, SERIES
from service.puzzles.kind import Level
from service.text.phrases import Phrase, Text

USUAL, VARIANTS = SCREENS = ("usual", "variants")
"""In a button's data, where a level would be. One screen takes the place of the other."""
TO_VARIANTS = Phrase("🔀 Variants")
BACK = Phrase("Back")
_VARIANT_SERIES = [series for series in SERIES if series.variant]

ButtonFor = Callable[[Level], Button]


def usual_rows(
    button_for: ButtonFor, width: int, to_variants: Button, levels: Iterable[str] = LEVELS
) -> list[list[Button]]:
    usual = [button_for(LEVELS[name]) for name in levels if not LEVELS[name].variant]
    return in_rows([*usual, to_variants], width)


def variant_rows(button_for: ButtonFor) -> list[list[Button]]:
    return [[button_for(level) for level in SERIES[series]] for series in _VARIANT_SERIES]


def variant_rules() -> Text:
    return lines(*(dotted(bold(series.title), series.aim) for series in _VARIANT_SERIES))
