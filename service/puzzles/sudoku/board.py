"""A puzzle's rules as sets of cells, worked out once."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache, wraps
from operator import itemgetter
from typing import Any, TypeVar, TypeVarTuple

from service.puzzles.sudoku.bits import (
    PLANE,
    Candidate,
    Cells,
    Marks,
    bits,
    candidate,
    marks,
    members,
    union,
)
from service.puzzles.sudoku.cover import cover_of
from service.puzzles.sudoku.rules import Rules
from service.puzzles.sudoku.shape import Unit

MOST_PLACES_LAID_OUT = 36
"""A digit with more has so many layouts that they cost more than they save."""
MOST_ANSWERS = 512
"""What a board remembers of any one function."""

Question = TypeVarTuple("Question")
Answer = TypeVar("Answer")


class Board:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cover = cover_of(rules)
        self.digits = range(1, rules.side + 1)
        self.all_digits = bits(self.digits)
        self.all_cells = bits(rules.cells)
        self.all_marks = marks(self.all_cells, self.all_digits)
        self.units: dict[Cells, Unit] = {bits(unit.cells): unit for unit in rules.units}
        self.pickers = {cells: itemgetter(*unit.cells) for cells, unit in self.units.items()}
        """For each unit, what takes its own items from a list with one for each cell."""
        self.regions = [bits(region.cells) for region in rules.regions]
        self.rows = [bits(row.cells) for row in rules.rows]
        self.columns = [bits(column.cells) for column in rules.columns]
        self.diagonals = [bits(diagonal.cells) for diagonal in rules.extra_units]
        self.lines = self.rows + self.columns + self.diagonals
        self.cages = {bits(cage.cells): cage.sum for cage in rules.cages}
        self.peers = [bits(peers) for peers in rules.peers]
        self.units_of = [[unit for unit in self.units if unit >> cell & 1] for cell in rules.cells]
        every_digit = marks(1, self.all_digits)
        self.rivals: dict[Candidate, Marks] = {
            candidate(cell, digit): (peers | 1 << cell) << digit * PLANE ^ every_digit << cell
            for cell, peers in enumerate(self.peers)
            for digit in self.digits
        }
        """For each candidate, those that cannot be true with it."""
        self.answers: dict[Hashable, dict[Hashable, Any]] = defaultdict(dict)
        """Those of the `remembered` functions."""

    @cached_property
    def groups_of(self) -> list[list[Cells]]:
        """For each cell, its units and its cage."""
        return [
            units + [cage for cage in self.cages if cage >> cell & 1]
            for cell, units in enumerate(self.units_of)
        ]

    @cached_property
    def crossings(self) -> list[tuple[Cells, Cells]]:
        return [(region, line) for region in self.regions for line in self.lines if region & line]

    @cached_property
    def segments(self) -> dict[Cells, list[Cells]]:
        """For each unit, its parts that lie in both a region and a line."""
        return {
            unit: [region & line for region, line in self.crossings if unit in (region, line)]
            for unit in self.units
        }

    @cached_property
    def crossing_at(self) -> dict[Cells, tuple[Cells, Cells]]:
        """For two or more cells that share both a region and a line, those units."""
        found = {}
        for crossing in self.crossings:
            cells = shared = crossing[0] & crossing[1]
            while cells:
                if cells & (cells - 1):
                    found[cells] = crossing
                cells = (cells - 1) & shared
        return found

    @cached_property
    def beside(self) -> dict[Cells, Cells]:
        """For the same sets of cells, those that lie in only one of the two units."""
        return {cells: region ^ line for cells, (region, line) in self.crossing_at.items()}

    def seeing(self, cells: Cells) -> Cells:
        """The cells that are peers of every one of these."""
        found, peers = self.all_cells, self.peers
        for cell in members(cells):
            found &= peers[cell]
        return found

    def units_holding(self, cells: Cells) -> list[Cells]:
        return [unit for unit in self.units_of[cells.bit_length() - 1] if unit & cells == cells]


board_of = lru_cache(maxsize=8)(Board)


def remembered(
    function: Callable[[Board, *Question], Answer],
) -> Callable[[Board, *Question], Answer]:
    """Keep a function's answers in the board, where an `lru_cache` would keep old boards alive."""

    @wraps(function)
    def recall(board: Board, /, *question: *Question) -> Answer:
        answers: dict[Hashable, Answer] = board.answers[function]
        if (answer := answers.get(question)) is None:
            if len(answers) >= MOST_ANSWERS:
                answers.clear()
            answer = answers[question] = function(board, *question)
        return answer

    return recall


@remembered
def rivals_of(board: Board, candidates: Marks) -> Marks:
    """The candidates that cannot be true with one or another of these."""
    return union(map(board.rivals.__getitem__, members(candidates)))


@remembered
def spare_places(board: Board, places: Cells) -> Cells:
    """The places of a digit that no way of putting it once in each unit makes use of.

    Reasoning about this digit alone can remove no others, so without any it is not worth trying.
    """
    if places.bit_count() > MOST_PLACES_LAID_OUT:
        return places
    layouts = [(0, places)]
    # The rows with the fewest places go first, which keeps the layouts few.
    for row in sorted(filter(None, [places & row for row in board.rows]), key=int.bit_count):
        choices = [(1 << cell, ~board.peers[cell]) for cell in members(row)]
        layouts = [
            (taken | cell, free & apart)
            for taken, free in layouts
            for cell, apart in choices
            if free & cell
        ]
    for diagonal in board.diagonals:
        if places & diagonal:
            layouts = [layout for layout in layouts if layout[0] & diagonal]
    return places & ~union([taken for taken, _ in layouts])
