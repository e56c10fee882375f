"""A variant's rules, each in a sentence."""

from service.puzzles.sudoku.rules import Diagonal, Rules, Variant
from service.text.phrases import Phrase, Text

RULE_OF = {
    Variant.KILLER: Phrase(
        "The digits in each dashed cage add up to its small number, and none repeats in a cage."
    ),
    Variant.JIGSAW: Phrase(
        "Instead of boxes, each region with a thick outline holds every digit once."
    ),
    Variant.DIAGONAL: Phrase("Each of the two long diagonals also holds every digit once."),
}
_ONE_DIAGONAL = Phrase("The marked diagonal also holds every digit once.")


def sentences(rules: Rules) -> dict[str, Text]:
    found: dict[str, Text] = {variant: RULE_OF[variant] for variant in rules.variants}
    if 0 < len(rules.diagonals) < len(Diagonal):
        found[Variant.DIAGONAL] = _ONE_DIAGONAL
    return found
