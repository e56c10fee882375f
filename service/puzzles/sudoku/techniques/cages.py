"""Techniques on a cage: its combinations, and what they mean for the cells around it."""

from collections.abc import Iterator
from dataclasses import replace

from service.puzzles.sudoku.bits import Cells, Marks, candidate, marks, members
from service.puzzles.sudoku.cages.digit_sets import (
    WITH,
    WITHOUT,
    in_all,
    total_of,
)
from service.puzzles.sudoku.cages.sums import Choices, Sum, choices_in, held_by
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.arguing import argued
from service.puzzles.sudoku.techniques.combinations import (
    cages_of,
    filled_in,
    listed,
    misfits,
    places_in,
)
from service.puzzles.sudoku.techniques.names import (
    any_of,
    cage_name,
    cell_name,
    unit_name,
)
from service.puzzles.sudoku.techniques.step import Deduction
from service.text.phrases import Paragraph, Phrase, Text

FITTING_SURCHARGES = {2: 0.0, 3: 0.2, 4: 0.4, 5: 0.6}
"""By the empty cells, up to five, where it matters which of them can take which digit."""


def last_in_cage(position: Position) -> Iterator[Deduction]:
    """A cage has one empty cell, which takes the rest of its sum."""
    board = position.board
    for cage, total in board.cages.items():
        if total and (cage & position.empty).bit_count() == 1:
            (cell,) = members(cage & position.empty)
            digit = total - total_of(filled_in(position, cage))
            reason = Phrase(
                "In {cage}, only {cell} is empty, and the sum needs {digit} there.",
                cage=cage_name(board, cage),
                cell=cell_name(board, cell),
                digit=digit,
            )
            yield Deduction(reason, cage, (cage,), 0, places=candidate(cell, digit))


def cage_combinations(position: Position) -> Iterator[Deduction]:
    """A candidate goes unless the other cells of its cage can make up the sum with it."""
    choices, later = choices_in(position), []
    for cage in cages_of(position.board):
        if cage.losses(choices):
            empty = cage.cells & position.empty
            surcharge = FITTING_SURCHARGES.get(min(empty.bit_count(), 5), 0.0)
            if not surcharge:
                yield unusable(position, cage, pooled=0)
            elif cage.losses(_pooled(choices, empty)):
                yield unusable(position, cage, pooled=empty)
            else:
                later.append((surcharge, cage))
    for surcharge, cage in sorted(later, key=lambda found: found[0]):
        yield replace(unusable(position, cage, pooled=0), surcharge=surcharge)


def unusable(position: Position, cage: Sum, pooled: Cells) -> Deduction:
    def refutes(choices: Choices) -> Marks:
        return cage.refutes(_pooled(choices, pooled))

    def tell(choices: Choices, removes: Marks) -> Text:
        sets = cage.combinations(_pooled(choices, pooled))
        return Paragraph([listed(position, cage, sets), *misfits(position.board, removes, sets)])

    return argued(position, cage.cells, (cage.cells,), refutes, tell)


def _pooled(choices: Choices, cells: Cells) -> Choices:
    """As if these cells shared their candidates: the plain look at a cage, with no fitting."""
    if not cells:
        return choices
    shared, pool = list(choices), held_by(choices, cells)
    for cell in members(cells):
        shared[cell] = pool
    return shared


def required_digit(position: Position) -> Iterator[Deduction]:
    """Every combination of a cage has a digit, so no cell that sees all its places there has it."""
    board, choices = position.board, choices_in(position)
    for cage in cages_of(board):
        for digit in members(
            in_all(cage.combinations(choices)) if cage.cells & position.empty else 0
        ):
            places = position.places[digit]
            if places & cage.cells and board.seeing(places & cage.cells) & places & ~cage.cells:
                yield _required(position, cage, digit)


def _required(position: Position, cage: Sum, digit: int) -> Deduction:
    board = position.board

    def refutes(choices: Choices) -> Marks:
        if cage.combinations(choices) & WITHOUT[digit]:
            return 0
        return marks(board.seeing(places_in(choices, cage.cells, digit)) & ~cage.cells, 1 << digit)

    def tell(choices: Choices, _: Marks) -> Text:
        places = any_of(board, places_in(choices, cage.cells, digit))
        held = Phrase("So the cage must hold {digit}, in {cells}.", digit=digit, cells=places)
        return Paragraph([listed(position, cage, cage.combinations(choices)), held])

    found = argued(position, cage.cells, (cage.cells,), refutes, tell)
    return replace(found, uses=marks(cage.cells, 1 << digit))


def confined_digit(position: Position) -> Iterator[Deduction]:
    """A unit has a digit only within one cage, so the combinations without it go."""
    board, choices = position.board, choices_in(position)
    for cage in cages_of(board):
        optional = position.digits_in(cage.cells) & ~in_all(cage.combinations(choices))
        for digit in members(optional):
            places = position.places[digit]
            for unit in board.units:
                if 0 != places & unit == places & unit & cage.cells and cage.refutes(
                    choices, WITH[digit]
                ):
                    yield _confined(position, cage, unit, digit)


def _confined(position: Position, cage: Sum, unit: Cells, digit: int) -> Deduction:
    board, elsewhere = position.board, unit & ~cage.cells

    def refutes(choices: Choices) -> Marks:
        return 0 if places_in(choices, elsewhere, digit) else cage.refutes(choices, WITH[digit])

    def tell(choices: Choices, removes: Marks) -> Text:
        confined = Phrase(
            "In {unit}, every place left for {digit} lies in {cage}, which must therefore hold it.",
            unit=unit_name(board, unit),
            digit=digit,
            cage=cage_name(board, cage.cells),
        )
        sets = cage.combinations(choices) & WITH[digit]
        return Paragraph([confined, listed(position, cage, sets), *misfits(board, removes, sets)])

    found = argued(
        position, cage.cells, (unit, cage.cells), refutes, tell, marks(elsewhere, 1 << digit)
    )
    return replace(found, uses=marks(unit, 1 << digit))
