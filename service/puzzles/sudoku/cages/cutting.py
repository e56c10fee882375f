"""Cut a solution into cages as a setter would: connected, small, and not mostly pairs."""

from random import Random

from service.puzzles.sudoku.bits import Cells, Digits, bits, members, union
from service.puzzles.sudoku.board import board_of
from service.puzzles.sudoku.cages.digit_sets import total_of
from service.puzzles.sudoku.cages.sums import held_by
from service.puzzles.sudoku.grid import CLASSIC

Cages = dict[Cells, int]
"""Each with its sum."""

LARGEST = 5
MOST_PAIRS = 0.45
MOST_RECUT = 11
"""Cells at a time."""
TRIES = 200

_NEIGHBOURS = [bits(cells) for cells in CLASSIC.neighbours]


class Cutter:
    def __init__(self, solution: list[Digits], sizes: tuple[int, ...], random: Random) -> None:
        """`solution` has the one digit of each cell, and `sizes` are drawn from as they stand."""
        self.solution, self.sizes, self.random = solution, sizes, random

    def whole(self) -> Cages | None:
        return self._beside({}, board_of(CLASSIC).all_cells)

    def recut(self, cages: Cages, cell: int) -> Cages | None:
        """Other cages around a cell, and the same elsewhere."""
        area = next(cage for cage in cages if cage >> cell & 1)
        touching = [cage for cage in cages if cage & _around(area)]
        self.random.shuffle(touching)
        for cage in touching[:2]:
            if (area | cage).bit_count() <= MOST_RECUT:
                area |= cage
        recut = self._beside({cage: cages[cage] for cage in cages if not cage & area}, area)
        return None if recut == cages else recut

    def _beside(self, kept: Cages, area: Cells) -> Cages | None:
        for _ in range(TRIES):
            if pieces := self._pieces(area):
                cages = kept | {piece: total_of(self._digits(piece)) for piece in pieces}
                if sum(cage.bit_count() == 2 for cage in cages) <= MOST_PAIRS * len(cages):
                    return cages
        return None

    def _pieces(self, free: Cells) -> list[Cells]:
        """None at all if a cell is left over: a cage of one would be a given digit."""
        pieces: list[Cells] = []
        while free:
            # From the top, so that no pockets are left behind.
            piece = self._grown(free & -free, free)
            free ^= piece
            if piece.bit_count() == 1:
                hosts = [each for each in pieces if self._joins(each, piece)]
                if not hosts:
                    return []
                host = min(hosts, key=int.bit_count)
                pieces.remove(host)
                piece |= host
            pieces.append(piece)
        return pieces

    def _grown(self, piece: Cells, free: Cells) -> Cells:
        for _ in range(self.random.choice(self.sizes) - 1):
            held = self._digits(piece)
            near = [c for c in members(_around(piece) & free) if not self.solution[c] & held]
            if near:
                piece |= 1 << self.random.choice(near)
        return piece

    def _joins(self, piece: Cells, cell: Cells) -> bool:
        is_new = not self._digits(piece) & self._digits(cell)
        return is_new and piece.bit_count() < LARGEST and bool(_around(cell) & piece)

    def _digits(self, cells: Cells) -> Digits:
        return held_by(self.solution, cells)


def _around(cells: Cells) -> Cells:
    return union([_NEIGHBOURS[cell] for cell in members(cells)]) & ~cells
