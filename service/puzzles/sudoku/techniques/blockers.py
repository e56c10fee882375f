"""A combination that would leave nothing for a neighbour of its cage."""

from collections.abc import Iterator

from service.puzzles.sudoku.bits import Marks, members, union
from service.puzzles.sudoku.cages.digit_sets import Family, avoiding
from service.puzzles.sudoku.cages.sums import Choices, Sum, choices_in
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.arguing import argued
from service.puzzles.sudoku.techniques.combinations import (
    MOST_LISTED,
    cages_of,
    filled_in,
    listed,
    misfits,
    spelled,
)
from service.puzzles.sudoku.techniques.names import cell_names
from service.puzzles.sudoku.techniques.step import Deduction
from service.text.phrases import Paragraph, Phrase, Text


def cage_blocker(position: Position) -> Iterator[Deduction]:
    """A cage cannot take a digit from every choice of a cell, or of another cage, that it sees."""
    board, choices, empty = position.board, choices_in(position), position.empty
    cages = [cage for cage in cages_of(board) if cage.cells & empty]
    for cage in cages:
        sets = cage.combinations(choices)
        if not 1 < sets.bit_count() <= MOST_LISTED:
            continue
        seen = board.seeing(cage.cells & empty) & empty & ~cage.cells
        cells = [Sum(None, [1 << cell]) for cell in members(seen)]
        for other in cells + [each for each in cages if not each.cells & empty & ~seen]:
            sparing = _sparing(position, cage, other, choices)
            if sets & ~sparing and cage.refutes(choices, sparing):
                yield _blocked(position, cage, other)


def _sparing(position: Position, cage: Sum, other: Sum, choices: Choices) -> Family:
    """The sets of digits that leave the other one of its combinations."""
    # Filled cells need not see each other.
    filled = filled_in(position, cage.cells | other.cells)
    return union([avoiding(each & ~filled) for each in members(other.combinations(choices))])


def _blocked(position: Position, cage: Sum, other: Sum) -> Deduction:
    board = position.board

    def refutes(choices: Choices) -> Marks:
        if max(each.combinations(choices).bit_count() for each in (cage, other)) > MOST_LISTED:
            return 0
        return cage.refutes(choices, _sparing(position, cage, other, choices))

    def tell(choices: Choices, removes: Marks) -> Text:
        sets, sparing = cage.combinations(choices), _sparing(position, cage, other, choices)
        blocked = Phrase(
            "But {blocked} would leave nothing for {other}, which can only be {sets}.",
            blocked=spelled(sets & ~sparing, filled_in(position, cage.cells)),
            other=cell_names(board, other.cells & position.empty),
            sets=spelled(other.combinations(choices), filled_in(position, other.cells)),
        )
        return Paragraph(
            [listed(position, cage, sets), blocked, *misfits(board, removes, sets & sparing)]
        )

    return argued(position, cage.cells | other.cells, (cage.cells,), refutes, tell)
