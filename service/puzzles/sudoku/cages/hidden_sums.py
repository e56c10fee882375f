"""The rule of 45: a unit has a known total, so the cages that nearly fill it leave a known rest.

Innies are the cells of the units that those cages leave out, and outies the cells by which they
stick out.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from service.puzzles.sudoku.bits import Cells, bits, members, union
from service.puzzles.sudoku.board import Board, remembered
from service.puzzles.sudoku.cages.sums import Sum, parts_of

MOST_UNITS = 4
"""More lines than these are the rest of the grid to fewer, and more regions too many to add up."""
MOST_CELLS = 7
"""Of innies and outies, filled or not."""

Area = tuple[Cells, ...]
"""Units that lie side by side."""


@dataclass(frozen=True, eq=False)
class HiddenSum:
    board: Board
    units: Area
    cages: Cells
    """The cells of the cages that are added up."""
    caged: int
    """What they add up to."""
    cells: Cells
    """The innies and the outies."""

    @property
    def innies(self) -> Cells:
        return self.cells & ~self.cages

    @property
    def outies(self) -> Cells:
        return self.cells & self.cages

    @property
    def whole(self) -> int:
        return len(self.units) * sum(self.board.digits)

    def has_both_sides(self, empty: Cells) -> bool:
        """Whether there is an empty innie as well as an empty outie."""
        return 0 != self.cells & empty & self.cages != self.cells & empty

    def is_simple(self, empty: Cells, most: int) -> bool:
        """Whether it has at most so many empty cells. To take some off counts as one more."""
        size = (self.cells & empty).bit_count()
        return 0 < size <= most and size + self.has_both_sides(empty) <= most

    @cached_property
    def sum(self) -> Sum:
        innies, outies = parts_of(self.board, self.innies), parts_of(self.board, self.outies)
        if self.whole >= self.caged:
            return Sum(self.whole - self.caged, innies, less=outies)
        return Sum(self.caged - self.whole, outies, less=innies)


# Not `remembered`: each sum holds its board, which only a full collection would then free.
@lru_cache(maxsize=2)
def hidden_sums(board: Board) -> list[HiddenSum]:
    return hidden_by(board, {cage: total for cage, total in board.cages.items() if total})


def hidden_by(board: Board, cages: Mapping[Cells, int]) -> list[HiddenSum]:
    """Those of the fewest units first."""
    found: dict[Cells, HiddenSum] = {}
    for units, area in areas(board):
        touching = [cage for cage in cages if cage & area]
        within = [cage for cage in touching if cage & area == cage]
        mostly = [cage for cage in touching if 2 * (cage & area).bit_count() > cage.bit_count()]
        for added in (within, touching, mostly):
            cells = sum(added) ^ area
            if 0 < cells.bit_count() <= MOST_CELLS and cells not in found:
                caged = sum([cages[cage] for cage in added])
                found[cells] = HiddenSum(board, units, cells ^ area, caged, cells)
    return list(found.values())


@remembered
def areas(board: Board) -> list[tuple[Area, Cells]]:
    every = [*_clusters(board), *_bands(board), *((each,) for each in board.diagonals)]
    return [(units, union(units)) for units in sorted(every, key=len)]


def _bands(board: Board) -> Iterator[Area]:
    for lines in (board.rows, board.columns):
        for size in range(1, MOST_UNITS + 1):
            yield from (tuple(lines[at : at + size]) for at in range(len(lines) - size + 1))


def _clusters(board: Board) -> Iterator[Area]:
    regions, neighbours = board.regions, board.rules.neighbours
    borders = [
        bits(near for cell in members(each) for near in neighbours[cell]) for each in regions
    ]
    beside = [bits(i for i, each in enumerate(regions) if each & border) for border in borders]
    clusters = {1 << index for index in range(len(regions))}
    for _ in range(MOST_UNITS):
        yield from (tuple(regions[index] for index in members(each)) for each in sorted(clusters))
        clusters = {
            each | 1 << added
            for each in clusters
            for index in members(each)
            for added in members(beside[index] & ~each)
        }
