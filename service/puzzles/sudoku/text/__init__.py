"""Sudoku as text: reading whatever a person sends, and writing a grid for them to fill in.

A text is reduced to a few `characters`, and its lines to `runs` of cells. Long runs are cut
(`cutting`), the `rows` are picked from among them and freed of their `margins`, and the `reader`
accepts what is left only if it is exactly one grid. Less than a grid is `entries` in some
`notation`, or a row that needs `fitting`. `answers` decides which. A file
of puzzles is for `lists`, which knows the `formats` that programs save.
"""

from service.puzzles.sudoku.text.answers import read_answer
from service.puzzles.sudoku.text.entries import is_no_grid, read_entries
from service.puzzles.sudoku.text.formats.found import Found
from service.puzzles.sudoku.text.lists import find_grids, read_grids, read_puzzles
from service.puzzles.sudoku.text.reader import read_grid
from service.puzzles.sudoku.text.writer import write_grid

__all__ = [
    "Found",
    "find_grids",
    "is_no_grid",
    "read_answer",
    "read_entries",
    "read_grid",
    "read_grids",
    "read_puzzles",
    "write_grid",
]
