"""A grid with its pencil marks, in the terms that the techniques use."""

import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from service.puzzles.sudoku.bits import (
    PLANE,
    Candidate,
    Cells,
    Digits,
    Marks,
    bits,
    cell_of,
    cells_with,
    digit_of,
    marks,
    members,
)
from service.puzzles.sudoku.board import Board, board_of
from service.puzzles.sudoku.cover import SOLVED, Tally, clues_of
from service.puzzles.sudoku.grid import EMPTY, digits_of, rules_of


@dataclass(frozen=True)
class Position:
    board: Board
    digits: str
    empty: Cells
    marks: Marks
    tally: Tally
    """The same candidates as `marks`, counted by constraint."""

    @classmethod
    def of(cls, grid: str, progress: str | None = None) -> "Position":
        """At the start of a puzzle, or at a player's progress in it."""
        return cls.on(board_of(rules_of(grid)), progress or digits_of(grid))

    @classmethod
    def on(cls, board: Board, digits: str) -> "Position":
        """The position in which only these digits have ruled anything out."""
        clues = clues_of(digits)
        gone = bits(clues)
        for clue in clues:
            gone |= board.rivals[clue]
        left = board.all_marks & ~gone
        empty = board.all_cells ^ bits(map(cell_of, clues))
        return cls(board, digits, empty, left, board.cover.tally(clues))

    @classmethod
    def at(cls, board: Board, tally: Tally, solution: str) -> "Position":
        """The position that a tally stands for, on the way to a known solution."""
        width, cells = board.cover.width, len(solution)
        # As binary digits, the cells' fields are a table: a column for the flag, and one a digit.
        table = f"{tally & ((1 << width * cells) - 1):0{width * cells}b}"
        empty, *places = (table[column::width] for column in range(width))
        left = int("".join([each.zfill(PLANE) for each in places]), 2) << PLANE
        flags = zip(solution, reversed(empty), strict=True)
        digits = "".join([EMPTY if flag == "1" else digit for digit, flag in flags])
        return cls(board, digits, int(empty, 2), left, tally)

    def place(self, placed: Candidate) -> "Position":
        board, cell = self.board, cell_of(placed)
        digits = f"{self.digits[:cell]}{digit_of(placed)}{self.digits[cell + 1 :]}"
        left = self.marks & ~(board.rivals[placed] | 1 << placed)
        return Position(
            board, digits, self.empty ^ 1 << cell, left, self.tally & board.cover.placing[placed]
        )

    def place_all(self, placed: Sequence[Candidate]) -> "Position":
        tally, placing = self.tally, self.board.cover.placing
        for each in placed:
            tally &= placing[each]
        return self._after(placed, tally)

    def settled(self) -> "Position":
        """After every single, and every single that follows. The position must have a solution."""
        placed: list[Candidate] = []
        return self._after(placed, self.board.cover.settle(self.tally, placed) or SOLVED)

    def _after(self, placed: Sequence[Candidate], tally: Tally) -> "Position":
        if not placed:
            return self
        digits, empty, gone, rivals = list(self.digits), self.empty, 0, self.board.rivals
        for each in placed:
            cell = each % PLANE
            digits[cell] = string.digits[each // PLANE]
            empty ^= 1 << cell
            gone |= rivals[each] | 1 << each
        return Position(self.board, "".join(digits), empty, self.marks & ~gone, tally)

    def remove(self, removed: Marks) -> "Position":
        tally = self.tally
        for each in members(removed):
            tally &= self.board.cover.striking[each]
        return Position(self.board, self.digits, self.empty, self.marks & ~removed, tally)

    @cached_property
    def places(self) -> dict[int, Cells]:
        """For each digit, the empty cells where it may still go."""
        return {digit: cells_with(digit, self.marks) for digit in self.board.digits}

    @cached_property
    def options(self) -> list[Digits]:
        """For each cell, the digits that it may still take; none once it is filled."""
        board = self.board
        width, digits = board.cover.width, board.all_digits
        # The cells are the tally's first fields, and there the digit 1 is bit 0.
        end = width * len(self.digits)
        fields = (self.tally & ((1 << end) - 1)) << 1
        return [fields >> start & digits for start in range(0, end, width)]

    def options_of(self, cell: int) -> Digits:
        """The same for one cell, without working out the rest."""
        return self.tally >> self.board.cover.width * cell << 1 & self.board.all_digits

    @cached_property
    def bivalue(self) -> Cells:
        """The cells with exactly two candidates."""
        once = twice = thrice = 0
        for places in self.places.values():
            thrice |= twice & places
            twice |= once & places
            once |= places
        return twice ^ thrice

    @cached_property
    def unit_options(self) -> list[tuple[Cells, tuple[Digits, ...]]]:
        """Each unit, with the options of its cells."""
        options = self.options
        return [(unit, pick(options)) for unit, pick in self.board.pickers.items()]

    def lone_places(self) -> Iterator[tuple[Cells, int]]:
        """Each unit and digit such that the digit has one place there, regions first."""
        units, cells = list(self.board.units), len(self.digits)
        for constraint in self.board.cover.lone(self.tally):
            if constraint >= cells:
                unit, digit = divmod(constraint - cells, self.board.rules.side)
                yield units[unit], digit + 1

    def digits_in(self, cells: Cells) -> Digits:
        found = 0
        for cell in members(cells):
            found |= self.options[cell]
        return found

    def ruled_out_of(self, cells: Cells) -> Marks:
        return marks(cells, self.board.all_digits) & ~self.marks
