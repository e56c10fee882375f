"""What is wrong with a player's digits, in words, as far as that shows without the solution."""

from collections.abc import Sequence

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.grid import EMPTY, digits_of, rules_of
from service.puzzles.sudoku.rules import Cage, Rules
from service.text.phrases import Listing, Paragraph, Phrase, Text

MOST_CELLS_NAMED = 12
MOST_SUMS_TOLD = 3


def refuse_changed_clues(grid: str, digits: str) -> None:
    rules, clues = rules_of(grid), digits_of(grid)
    changed = [cell for cell, clue in enumerate(clues) if clue not in (EMPTY, digits[cell])]
    if not changed:
        return
    first, *others = changed
    cell, clue, digit = rules.name_of(first), clues[first], digits[first]
    news: list[Text] = [
        Phrase("{cell} is the clue {clue}, but you left it empty.", cell=cell, clue=clue)
        if digit == EMPTY
        else Phrase(
            "{cell} is the clue {clue}, but you put {digit} there.",
            cell=cell,
            clue=clue,
            digit=digit,
        )
    ]
    if others:
        news.append(Phrase("Other clues are changed too: {cells}.", cells=_names(rules, others)))
    raise Refusal(Paragraph(news))


def broken_rules(rules: Rules, digits: str) -> list[Text]:
    """First the digits that repeat, and then the sums."""
    repeats, cages = rules.repeats(digits), rules.broken_cages(digits)
    news: list[Text] = []
    if repeats:
        news.append(Phrase("These cells clash: {cells}.", cells=_names(rules, repeats)))
    news += (_wrong_sum(rules, cage, digits) for cage in cages[:MOST_SUMS_TOLD])
    if others := [cage.cells[0] for cage in cages[MOST_SUMS_TOLD:]]:
        news.append(Phrase("Other sums are wrong too, at {cells}.", cells=_names(rules, others)))
    return news


def _wrong_sum(rules: Rules, cage: Cage, digits: str) -> Text:
    held = [int(digits[cell]) for cell in cage.cells if digits[cell] != EMPTY]
    facts = {"sum": cage.sum, "cell": rules.name_of(cage.cells[0]), "total": sum(held)}
    if len(held) == len(cage.cells):
        return Phrase("The {sum} cage at {cell} adds up to {total}.", **facts)
    return Phrase("The {sum} cage at {cell} has reached {total} before it is full.", **facts)


def _names(rules: Rules, cells: Sequence[int]) -> Text:
    names: list[object] = [rules.name_of(cell) for cell in cells[:MOST_CELLS_NAMED]]
    if more := len(cells[MOST_CELLS_NAMED:]):
        names.append(Phrase("{count} more", count=more))
    return Listing(names)
