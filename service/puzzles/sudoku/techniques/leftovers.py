"""The law of leftovers: a few lines of a jigsaw and as many regions hold the same digits.

So the cells that only the lines have hold the same digits as those that only the regions have.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from service.puzzles.sudoku.bits import Cells, Marks, marks, union
from service.puzzles.sudoku.board import Board, remembered
from service.puzzles.sudoku.cages.sums import Choices, choices_in, held_by
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.arguing import argued
from service.puzzles.sudoku.techniques.names import any_of, cell_names, unit_names
from service.puzzles.sudoku.techniques.step import Deduction
from service.text.phrases import Choice, Paragraph, Phrase, Text

SURCHARGES = {1: 0.0, 2: 0.0, 3: 0.1, 4: 0.5, 5: 0.8, 6: 1.0}
"""By the number of cells on each side."""


class Leftovers(NamedTuple):
    size: int
    lines: tuple[Cells, ...]
    innies: Cells
    outies: Cells


def law_of_leftovers(position: Position) -> Iterator[Deduction]:
    """A digit that one side cannot hold is not on the other side either."""
    return comparing(position, leftovers_of(position.board))


def comparing(position: Position, leftovers: Iterable[Leftovers]) -> Iterator[Deduction]:
    choices = choices_in(position)
    for found in leftovers:
        for side, other in ((found.innies, found.outies), (found.outies, found.innies)):
            if position.digits_in(side) & ~held_by(choices, other):
                deduction = _missing(position, found, side, other)
                yield replace(deduction, surcharge=SURCHARGES[found.size])


def _missing(position: Position, found: Leftovers, side: Cells, other: Cells) -> Deduction:
    board = position.board

    def refutes(choices: Choices) -> Marks:
        return marks(side, board.all_digits & ~held_by(choices, other))

    def tell(_: Choices, removes: Marks) -> Text:
        same = Phrase(
            "Compare {lines} with the regions that lie mostly there. Those leave out {innies}, "
            "and stick out at {outies}, so these two sides hold the same digits.",
            lines=unit_names(board, found.lines),
            innies=cell_names(board, found.innies),
            outies=cell_names(board, found.outies),
        )
        missing = Phrase(
            "There can be no {digits} in {cells}.",
            digits=Choice(digit for digit in board.digits if removes & marks(side, 1 << digit)),
            cells=any_of(board, other),
        )
        return Paragraph([same, missing])

    deduction = argued(position, other, found.lines, refutes, tell)
    return replace(deduction, cells=side | other)


@remembered
def leftovers_of(board: Board) -> list[Leftovers]:
    """For each cut between two rows or two columns, from its nearer edge. Smallest first."""
    found = []
    for lines in (board.rows, board.columns):
        for cut in range(1, len(lines)):
            near = min(lines[:cut], lines[cut:], key=len)
            area = union(near)
            most_first = sorted(board.regions, key=lambda each: -(each & area).bit_count())
            regions = union(most_first[: len(near)])
            if (size := (area & ~regions).bit_count()) in SURCHARGES:
                found.append(Leftovers(size, tuple(near), area & ~regions, regions & ~area))
    return sorted(found)
