"""A grid to draw, not to solve: every variant at once, with cages that only a setter would make."""

from dataclasses import replace

from service.puzzles.sudoku.grid import CLASSIC, grid_with
from service.puzzles.sudoku.rules import Cage, Diagonal

BLANK = "." * 81
RING, SCATTERED = Cage((0, 1, 2, 9, 11, 18, 19, 20), 40), Cage((4, 5, 15, 26), 12)
CAGES = (RING, SCATTERED, Cage((10,), 5), Cage((43, 44), None), Cage((63, 64, 73), 7))
REGIONS = tuple({3: 0, 20: 1}.get(cell, CLASSIC.box_of(cell)) for cell in CLASSIC.cells)
ODD = grid_with(BLANK, replace(CLASSIC, jigsaw=REGIONS, diagonals=tuple(Diagonal), cages=CAGES))
