"""Techniques that rest on the puzzle having one solution.

A deadly pattern is a set of empty cells with two digits each, laid out so that any way to fill it
has a twin. At least one cell must therefore escape by taking some other digit, one of its extras.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from service.puzzles.sudoku.bits import Cells, Digits, Marks, bits, marks, members
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.rules import Rules
from service.puzzles.sudoku.techniques.names import (
    any_of,
    cell_names,
    digit_names,
    unit_name,
)
from service.puzzles.sudoku.techniques.rings import loops
from service.puzzles.sudoku.techniques.step import Claim, Deduction, Inference
from service.text.phrases import Paragraph, Phrase, Text

LOOP_SURCHARGES = {6: 0.0, 8: 0.1, 10: 0.4, 12: 0.4}
"""By the number of cells."""


@dataclass(frozen=True)
class Deadly:
    position: Position
    cells: Cells
    extras: dict[int, Digits]
    """The cells that can escape, and the digits by which they can."""
    warning: Text
    surcharge: float = 0.0
    named: Marks = 0
    """The candidates that the warning speaks of."""

    @property
    def exits(self) -> Cells:
        return bits(self.extras)

    @property
    def extra_digits(self) -> Digits:
        return bits(digit for digits in self.extras.values() for digit in members(digits))

    @property
    def floor(self) -> Marks:
        """What had to be ruled out for the other cells to have no escape."""
        return self.position.ruled_out_of(self.cells ^ self.exits)

    def pair_of(self, cell: int) -> Digits:
        return self.position.options[cell] ^ self.extras[cell]

    def so(
        self, escape: Text, removes: Marks, helpers: Cells = 0, surcharge: float = 0.0
    ) -> Deduction:
        cells = self.cells | helpers
        return Deduction(
            Paragraph([self.warning, escape]),
            cells,
            units=(),
            relies_on=self.position.ruled_out_of(cells),
            removes=removes,
            surcharge=self.surcharge + surcharge,
            uses=self.named | marks(self.exits | helpers, self.position.board.all_digits),
        )


def unique_rectangle(position: Position) -> Iterator[Deduction]:
    """Four cells in two rows, two columns and two regions must not come down to one pair."""
    return simplest_escapes(
        deadly_loop(position, cells, pair) for cells, pair in loops(position, longest=4)
    )


def unique_loop(position: Position) -> Iterator[Deduction]:
    """The same for a ring of six cells or more."""
    return simplest_escapes(
        replace(deadly_loop(position, cells, pair), surcharge=LOOP_SURCHARGES[cells.bit_count()])
        for cells, pair in loops(position, longest=max(LOOP_SURCHARGES))
        if cells.bit_count() in LOOP_SURCHARGES
    )


def bug_plus_one(position: Position) -> Iterator[Deduction]:
    """All the empty cells together would be deadly but for one of them."""
    return simplest_escapes(grave for grave in graves(position) if len(grave.extras) == 1)


def bug_plus_more(position: Position) -> Iterator[Deduction]:
    """All the empty cells together would be deadly but for a few of them."""
    return simplest_escapes(grave for grave in graves(position) if len(grave.extras) > 1)


def simplest_escapes(patterns: Iterable[Deadly]) -> Iterator[Deduction]:
    found = [
        deduction
        for deadly in patterns
        if deadly.extras
        for escape in (by_one_cell, by_one_digit, by_a_locked_digit, by_a_subset)
        for deduction in escape(deadly)
        if deduction.removes
    ]
    return iter(sorted(found, key=lambda deduction: deduction.surcharge))


def by_one_cell(deadly: Deadly) -> Iterator[Deduction]:
    """Type 1: only one cell can escape, so it does."""
    if len(deadly.extras) == 1:
        (cell,) = deadly.extras
        escape = Phrase(
            "Only {cell} can prevent that, by being something other than {pair}.",
            cell=cell_names(deadly.position.board, deadly.exits),
            pair=digit_names(deadly.pair_of(cell)),
        )
        found = deadly.so(escape, marks(deadly.exits, deadly.pair_of(cell)))
        yield replace(found, relies_on=deadly.floor)


def by_one_digit(deadly: Deadly) -> Iterator[Deduction]:
    """Type 2: every escape is by the same digit, so no cell that sees them all has it."""
    position, digits = deadly.position, deadly.extra_digits
    if len(deadly.extras) > 1 and digits.bit_count() == 1:
        escape = Phrase(
            "To prevent that, {digit} must be in {cells}.",
            digit=digit_names(digits),
            cells=any_of(position.board, deadly.exits),
        )
        yield deadly.so(escape, position.marks & marks(position.board.seeing(deadly.exits), digits))


def by_a_subset(deadly: Deadly) -> Iterator[Deduction]:
    """Type 3: the extras of a unit act as one more cell, which completes a naked subset."""
    position, board, exits = deadly.position, deadly.position.board, deadly.exits
    for unit in board.units_holding(exits) if len(deadly.extras) > 1 else ():
        others = unit & position.empty & ~exits
        for size in range(1, others.bit_count()):
            for helpers in map(bits, combinations(members(others), size)):
                digits = deadly.extra_digits | position.digits_in(helpers)
                if digits.bit_count() != size + 1:
                    continue
                if not digits & position.digits_in(others ^ helpers):
                    continue
                escape = Phrase(
                    "To prevent that, {exits} must take one of {extras}. "
                    "Together with {helpers}, that uses up {digits} in {unit}.",
                    exits=any_of(board, exits),
                    extras=digit_names(deadly.extra_digits),
                    helpers=cell_names(board, helpers),
                    digits=digit_names(digits),
                    unit=unit_name(board, unit),
                )
                removes = position.marks & marks(others ^ helpers, digits)
                # A large naked subset is seen as the small hidden one in the unit's other cells.
                surcharge = 0.1 * min(size, others.bit_count() - size)
                yield deadly.so(escape, removes, helpers, surcharge)


def by_a_locked_digit(deadly: Deadly) -> Iterator[Deduction]:
    """Type 4: one of two cells holds a digit of the pattern, so the other is the one to escape."""
    position, board, exits = deadly.position, deadly.position.board, deadly.exits
    if len(deadly.extras) != 2:
        return
    left, right = deadly.extras
    for unit in board.units_holding(exits):
        for digit in members(deadly.pair_of(left) & deadly.pair_of(right)):
            if position.places[digit] & unit == exits:
                escape = Phrase(
                    "Only {cells} can prevent that. One of them is the {digit} of {unit}, "
                    "so the other must break the pattern.",
                    cells=cell_names(board, exits),
                    digit=digit,
                    unit=unit_name(board, unit),
                )
                removes = sum(marks(1 << c, deadly.pair_of(c) ^ 1 << digit) for c in (left, right))
                yield replace(
                    deadly.so(escape, removes),
                    relies_on=deadly.floor | marks(unit ^ exits, 1 << digit),
                    inferences=(
                        Inference(Claim(1 << left, digit), Claim(1 << right, digit), strong=True),
                    ),
                )


def deadly_loop(position: Position, cells: Cells, pair: Digits) -> Deadly:
    warning = Phrase(
        "If {cells} held only {pair}, the two digits could be swapped, "
        "and the puzzle would have two solutions.",
        cells=cell_names(position.board, cells),
        pair=digit_names(pair),
    )
    extras = {cell: position.options[cell] ^ pair for cell in members(cells & ~position.bivalue)}
    return Deadly(position, cells, extras, warning, named=marks(cells, pair))


def graves(position: Position) -> Iterator[Deadly]:
    """The bivalue universal grave, if there is one: two digits a cell, two places a digit."""
    board, crowded = position.board, position.empty & ~position.bivalue
    if any(cage & position.empty for cage in board.cages):
        return  # The twin of a solution need not keep a cage's sum, nor its digits apart.
    extras = dict.fromkeys(members(crowded), 0)
    for digit, places in position.places.items():
        spare = 0
        for unit in board.units:
            if (places & unit).bit_count() > 2 and (places & unit & crowded).bit_count() == 1:
                spare |= places & unit & crowded
        if any((places & unit & ~spare).bit_count() not in (0, 2) for unit in board.units):
            return
        for cell in members(spare):
            extras[cell] |= 1 << digit
    if all((position.options[cell] ^ extra).bit_count() == 2 for cell, extra in extras.items()):
        yield Deadly(position, position.empty, extras, grave_warning(board.rules))


def grave_warning(rules: Rules) -> Text:
    if rules.jigsaw or rules.diagonals:
        return Phrase(
            "If every empty cell came down to two candidates, each found twice in every line "
            "and region that must hold it, the puzzle could not have just one solution."
        )
    return Phrase(
        "If every empty cell came down to two candidates, each found twice in its row, "
        "column and box, the puzzle could not have just one solution."
    )
