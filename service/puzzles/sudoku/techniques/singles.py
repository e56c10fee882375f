"""Singles: a digit has one place left, or a cell one digit."""

from collections.abc import Iterator

from service.puzzles.sudoku.bits import candidate, cells_with, marks, members
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.names import cell_name, unit_name
from service.puzzles.sudoku.techniques.step import Deduction
from service.text.phrases import Phrase

IN_A_LINE = 0.3
"""A lone place is harder to spot along a row, a column or a diagonal than in a region."""


def full_house(position: Position) -> Iterator[Deduction]:
    """A unit has one empty cell."""
    board, empty = position.board, position.empty
    for unit in board.units:
        if (unit & empty).bit_count() == 1:
            (cell,) = members(unit & empty)
            for digit in members(position.options_of(cell)):
                reason = Phrase(
                    "The last empty cell in {unit} is {cell}, and the missing digit is {digit}.",
                    unit=unit_name(board, unit),
                    cell=cell_name(board, cell),
                    digit=digit,
                )
                yield Deduction(reason, unit, (unit,), 0, places=candidate(cell, digit))


def hidden_single(position: Position) -> Iterator[Deduction]:
    """A digit has one place in a unit."""
    board = position.board
    for unit, digit in position.lone_places():
        (cell,) = members(cells_with(digit, position.marks) & unit)
        reason = Phrase(
            "In {unit}, the only place left for {digit} is {cell}.",
            unit=unit_name(board, unit),
            digit=digit,
            cell=cell_name(board, cell),
        )
        yield Deduction(
            reason,
            cells=1 << cell,
            units=(unit,),
            relies_on=marks(unit ^ 1 << cell, 1 << digit),
            places=candidate(cell, digit),
            surcharge=0.0 if unit in board.regions else IN_A_LINE,
        )


def naked_single(position: Position) -> Iterator[Deduction]:
    """A cell has one candidate."""
    board = position.board
    for cell, digits in enumerate(position.options):
        if digits.bit_count() == 1:
            (digit,) = members(digits)
            reason = Phrase(
                "The only digit left for {cell} is {digit}.",
                digit=digit,
                cell=cell_name(board, cell),
            )
            yield Deduction(
                reason,
                cells=1 << cell,
                units=tuple(board.units_holding(1 << cell)),
                relies_on=marks(1 << cell, board.all_digits ^ digits),
                places=candidate(cell, digit),
            )
