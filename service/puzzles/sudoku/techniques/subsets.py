"""Subsets: N cells and N digits of a unit that belong to each other.

The other empty cells of a unit with a naked subset form a hidden one, and the reverse. So where a
subset would take up most of them, it is left for its smaller counterpart to be found.
"""

from collections.abc import Iterator
from dataclasses import replace

from service.puzzles.sudoku.bits import marks
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.groups import splits, splits_around_pairs
from service.puzzles.sudoku.techniques.names import cell_names, digit_names, unit_name
from service.puzzles.sudoku.techniques.step import Deduction
from service.text.phrases import Phrase


def naked_subset(size: int, position: Position) -> Iterator[Deduction]:
    """N cells of a unit have N candidates between them, so its other cells have none of those."""
    board = position.board
    found = splits_around_pairs(position) if size == 2 else splits(position)
    for (unit, cells, digits), hidden in found:
        if cells.bit_count() == size <= hidden.cells.bit_count():
            reason = Phrase(
                "In {unit}, the cells {cells} can hold only {digits}, "
                "so no other cell there can take those digits.",
                unit=unit_name(board, unit),
                cells=cell_names(board, cells),
                digits=digit_names(digits),
            )
            removes = position.marks & marks(hidden.cells, digits)
            relies_on = marks(cells, board.all_digits ^ digits)
            yield Deduction(
                reason, cells, (unit,), relies_on, removes=removes, uses=marks(cells, digits)
            )


def hidden_subset(size: int, position: Position) -> Iterator[Deduction]:
    """N digits have N places in a unit between them, so those cells have no other candidate."""
    board = position.board
    for naked, (unit, cells, digits) in splits(position):
        if cells.bit_count() == size <= naked.cells.bit_count() + 1:
            reason = Phrase(
                "In {unit}, the digits {digits} fit only in {cells}, "
                "so those cells can hold nothing else.",
                unit=unit_name(board, unit),
                digits=digit_names(digits),
                cells=cell_names(board, cells),
            )
            removes = position.marks & marks(cells, naked.digits)
            relies_on = marks(unit ^ cells, digits)
            yield Deduction(
                reason, cells, (unit,), relies_on, removes=removes, uses=marks(cells, digits)
            )


def direct_hidden_subset(size: int, position: Position) -> Iterator[Deduction]:
    """A hidden subset that leaves another digit one place in the unit: it needs no pencil marks."""
    for found in hidden_subset(size, position):
        (unit,) = found.units
        for digit, places in position.places.items():
            if places & found.cells and (places & unit & ~found.cells).bit_count() == 1:
                yield replace(found, removes=marks(places & found.cells, 1 << digit))
