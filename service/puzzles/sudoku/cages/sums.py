"""Cells whose digits come to a known total, and the candidates that cannot be part of it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import islice

from service.puzzles.sudoku.bits import Cells, Digits, Marks, marks, members, union
from service.puzzles.sudoku.board import Board
from service.puzzles.sudoku.cages.digit_sets import (
    ADDING_UP_TO,
    Family,
    Options,
    adding_up_to,
    fillings,
    usable,
)
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.rules import EMPTY

Choices = Sequence[Digits]
"""For each cell of the grid, its candidates, or else the digit in it."""
Losses = tuple[tuple[int, Digits], ...]
"""For some of a sum's cells, by their place in it, the digits that they cannot have."""

_AS_CHOICE = {EMPTY: 0} | {str(digit): 1 << digit for digit in range(1, 10)}


class Sum:
    """The cells of `parts` add up to `total`, after those of `less` are taken off.

    No digit repeats within a part. A cage is a sum of one part, whose total may be unknown.
    """

    def __init__(self, total: int | None, parts: Sequence[Cells], less: Sequence[Cells] = ()):
        self.total = total
        self.cells = union([*parts, *less])
        self.order = [cell for part in (*parts, *less) for cell in members(part)]
        self.sizes = (*(part.bit_count() for part in parts), *(-part.bit_count() for part in less))

    def options(self, choices: Choices) -> Options:
        return tuple([choices[cell] for cell in self.order])

    def losses(self, choices: Choices) -> Losses:
        return _losses(self.options(choices), self.sizes, self.total)

    def combinations(self, choices: Choices) -> Family:
        """The sets of digits that a sum of one part can still be."""
        return fillings(self.options(choices)) & adding_up_to(self.total)

    def refutes(self, choices: Choices, among: Family | None = None) -> Marks:
        """The candidates that are in no way to make the sum, or none `among` some sets."""
        if among is None:
            losses = self.losses(choices)
        else:
            options = self.options(choices)
            losses = _lost(options, usable(options, adding_up_to(self.total) & among))
        return union([marks(1 << self.order[index], digits) for index, digits in losses])


@lru_cache(maxsize=1)
def choices_in(position: Position) -> Choices:
    both = zip(position.options, position.digits, strict=True)
    return [options or _AS_CHOICE[digit] for options, digit in both]


def held_by(choices: Choices, cells: Cells) -> Digits:
    """The digits that any of the cells has or can have."""
    return union([choices[cell] for cell in members(cells)])


def parts_of(board: Board, cells: Cells) -> list[Cells]:
    """The cells as a few groups of peers, largest first."""
    parts = []
    while cells:
        parts.append(
            max((_peers_from(board, cell, cells) for cell in members(cells)), key=int.bit_count)
        )
        cells ^= parts[-1]
    return parts


def _lost(options: Options, kept: Options) -> Losses:
    both = enumerate(zip(options, kept, strict=True))
    return tuple([(index, had ^ has) for index, (had, has) in both if had != has])


def _peers_from(board: Board, first: int, cells: Cells) -> Cells:
    group, left = 1 << first, cells & board.peers[first]
    while left:
        cell = left.bit_length() - 1
        group, left = group | 1 << cell, left & board.peers[cell]
    return group


# A step changes few cells, so most sums are asked the same again.
@lru_cache(maxsize=8192)
def _losses(options: Options, sizes: tuple[int, ...], total: int | None) -> Losses:
    if total is None or sizes == (len(options),):
        return _lost(options, usable(options, adding_up_to(total)))
    return _lost(options, tuple(_usable_in_parts(options, sizes, total)))


def _usable_in_parts(options: Options, sizes: tuple[int, ...], total: int) -> Iterator[Digits]:
    rest = iter(options)
    parts = [(tuple(islice(rest, abs(size))), 1 if size > 0 else -1) for size in sizes]
    shares = [{sign * each for each in _totals(part)} for part, sign in parts]
    for index, (part, sign) in enumerate(parts):
        others = reduce(_added, shares[:index] + shares[index + 1 :], {0})
        yield from usable(part, union(adding_up_to(sign * (total - each)) for each in others))


@lru_cache(maxsize=1024)
def _totals(options: Options) -> Sequence[int]:
    sets = fillings(options)
    return [total for total, family in ADDING_UP_TO.items() if sets & family]


def _added(ones: set[int], others: set[int]) -> set[int]:
    return {one + other for one in ones for other in others}
