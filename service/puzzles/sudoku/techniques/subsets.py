"""Subsets: N cells and N digits of a unit that belong to each other.

The other empty cells of a unit with a naked subset form a hidden one, and the reverse. So where a
subset would take up most of them, it is left for its smaller counterpart to be found.
"""

from collections.abc import Iterator
from dataclasses import replace

from service.puzzles.sudoku.bits import marks
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.groups import Group, hidden_pairs, naked_pairs, splits
from service.puzzles.sudoku.techniques.names import cell_names, digit_names, unit_name
from service.puzzles.sudoku.techniques.step import Deduction
from service.text.phrases import Phrase


def naked_subset(size: int, position: Position) -> Iterator[Deduction]:
    """N cells of a unit have N candidates between them, so its other cells have none of those."""
    board = position.board
    for unit, cells, digits in naked_groups(size, position):
        reason = Phrase(
            "In {unit}, the cells {cells} can hold only {digits}, "
            "so no other cell there can take those digits.",
            unit=unit_name(board, unit),
            cells=cell_names(board, cells),
            digits=digit_names(digits),
        )
        removes = position.marks & marks(unit ^ cells, digits)
        relies_on = marks(cells, board.all_digits ^ digits)
        yield Deduction(
            reason, cells, (unit,), relies_on, removes=removes, uses=marks(cells, digits)
        )


def hidden_subset(size: int, position: Position) -> Iterator[Deduction]:
    """N digits have N places in a unit between them, so those cells have no other candidate."""
    return (deduce_hidden(position, group) for group in hidden_groups(size, position))


def direct_hidden_subset(size: int, position: Position) -> Iterator[Deduction]:
    """A hidden subset that leaves another digit one place in the unit: it needs no pencil marks."""
    for group in hidden_groups(size, position):
        for digit, places in position.places.items():
            if places & group.cells and (places & group.unit & ~group.cells).bit_count() == 1:
                removes = marks(places & group.cells, 1 << digit)
                yield replace(deduce_hidden(position, group), removes=removes)


def naked_groups(size: int, position: Position) -> list[Group]:
    if size == 2:
        return naked_pairs(position)
    return [
        naked
        for naked, hidden in splits(position)
        if naked.cells.bit_count() == size <= hidden.cells.bit_count()
    ]


def hidden_groups(size: int, position: Position) -> list[Group]:
    if size == 2:
        return hidden_pairs(position)
    return [
        hidden
        for naked, hidden in splits(position)
        if hidden.cells.bit_count() == size <= naked.cells.bit_count() + 1
    ]


def deduce_hidden(position: Position, group: Group) -> Deduction:
    board, (unit, cells, digits) = position.board, group
    reason = Phrase(
        "In {unit}, the digits {digits} fit only in {cells}, so those cells can hold nothing else.",
        unit=unit_name(board, unit),
        digits=digit_names(digits),
        cells=cell_names(board, cells),
    )
    removes = position.marks & marks(cells, board.all_digits ^ digits)
    relies_on = marks(unit ^ cells, digits)
    return Deduction(reason, cells, (unit,), relies_on, removes=removes, uses=marks(cells, digits))
