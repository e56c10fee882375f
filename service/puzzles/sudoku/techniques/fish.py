"""Fish: N lines that have a digit in only N crossing lines use all of those up."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from service.puzzles.sudoku.bits import Cells, marks, union
from service.puzzles.sudoku.board import Board, remembered, spare_places
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.names import unit_names
from service.puzzles.sudoku.techniques.step import Deduction
from service.text.phrases import Phrase

Lines = tuple[Cells, ...]


def fish(size: int, position: Position) -> Iterator[Deduction]:
    """N rows have a digit in the same N columns, so no other row has it there; or the reverse."""
    board = position.board
    for digit, places in position.places.items():
        for bases, covers in nets(board, places, size):
            base, cover = union(bases), union(covers)
            if victims := places & cover & ~base:
                reason = Phrase(
                    "In {bases}, every place left for {digit} lies in {covers}, "
                    "which therefore have no {digit} to spare for any other cell.",
                    bases=unit_names(board, bases),
                    covers=unit_names(board, covers),
                    digit=digit,
                )
                relies_on = marks(base & ~cover, 1 << digit)
                removes, uses = marks(victims, 1 << digit), marks(base & cover, 1 << digit)
                yield Deduction(reason, places & base, bases, relies_on, removes=removes, uses=uses)


# A step changes the places of few digits, so most answers still hold at the next one.
@remembered
def nets(board: Board, places: Cells, size: int) -> list[tuple[Lines, Lines]]:
    """Each `size` parallel lines whose places lie in as many crossing lines, with those."""
    if not spare_places(board, places):
        return []
    return [
        (bases, covers)
        for lines, crossing in ((board.rows, board.columns), (board.columns, board.rows))
        for bases in combinations(
            [line for line in lines if 0 < (places & line).bit_count() <= size], size
        )
        if len(covers := through(places & sum(bases), crossing)) == size
    ]


def through(cells: Cells, lines: Iterable[Cells]) -> Lines:
    return tuple([line for line in lines if line & cells])
