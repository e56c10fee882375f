"""Finding most of a Sudoku, its clues or its solution, anywhere in a text."""

import math
import re
import unicodedata
from collections.abc import Iterator
from operator import eq

from service.puzzles.kind import Puzzle
from service.puzzles.overlap import share_found
from service.puzzles.sudoku.grid import EMPTY, digits_of, rules_of
from service.puzzles.sudoku.likeness import has_few_clues

MOST = 0.5
SHORTEST_STRETCH = 5
# How likely a text may be to hold a given stretch by chance. A longer text needs longer ones.
CHANCE = 0.006
# Of entries that are only numbers which look like them, one in ten or fewer is right.
RIGHT_ON_PURPOSE = 1 / 3
# By chance one cell in six or nine is right, and the clues are too few for a half to be safe.
MOST_CLUES = 0.75

PLAIN = str.maketrans("一二三四五六七八九0〇_*?□⬜", "123456789.......")
ENTRIES = (
    re.compile(r"r(?P<row>[1-9])\W*c(?P<column>[1-9])\W*(?P<digit>[1-9])"),
    re.compile(r"\b(?P<row>[a-i])(?P<column>[1-9])\W*(?P<digit>[1-9])"),
    re.compile(r"\b(?P<row>[1-9])[ ,]?(?P<column>[1-9])[ ,]?(?P<digit>[1-9])\b"),
    re.compile(r"(?P<digit>[1-9]) (?:in|at) r(?P<row>[1-9])\W*c(?P<column>[1-9])"),
)
ROW_NUMBERS = str.maketrans("abcdefghi", "123456789")


def gives_away(puzzle: Puzzle, text: str) -> bool:
    text = unicodedata.normalize("NFKC", text).lower().translate(PLAIN)
    digits = re.sub(r"[^1-9]", "", text)
    cells = re.sub(r"[^1-9.]", "", re.sub(r"[x-]", EMPTY, text))
    return (
        any(_share_found(puzzle, secret, digits) > MOST for secret in _readings(puzzle))
        or any(_lines_up(puzzle, each) for each in {cells, re.sub(r"[^1-9.]", "", text)})
        or _right_entries(puzzle, text) > MOST * digits_of(puzzle.grid).count(EMPTY)
    )


def _share_found(puzzle: Puzzle, secret: str, digits: str) -> float:
    beyond_chance = math.log(max(len(digits), 1) / CHANCE, rules_of(puzzle.grid).side)
    return share_found(secret, digits, max(SHORTEST_STRETCH, math.ceil(beyond_chance)))


def _readings(puzzle: Puzzle) -> Iterator[str]:
    """By rows, columns, regions or cages: all of the solution, and only what is to be filled in."""
    rules, clues = rules_of(puzzle.grid), digits_of(puzzle.grid)
    for parts in (rules.rows, rules.columns, rules.regions, rules.cages):
        cells = [cell for part in parts for cell in part.cells]
        if len(cells) < len(clues):
            continue
        yield "".join(puzzle.solution[cell] for cell in cells)
        yield "".join(puzzle.solution[cell] for cell in cells if clues[cell] == EMPTY)


def _lines_up(puzzle: Puzzle, cells: str) -> bool:
    """For a grid with gaps, in which no long stretch need be whole."""
    size = len(puzzle.solution)
    windows = [cells[first : first + size] for first in range(len(cells) - size // 2)]
    if any(sum(map(eq, window, puzzle.solution)) > MOST * size for window in windows):
        return True
    # Any list of numbers may hold a few clues, which give nothing away without their rules.
    if has_few_clues(puzzle.grid):
        return False
    in_place = digits_of(puzzle.grid).replace(EMPTY, " ")
    clues = in_place.replace(" ", "")
    return _share_found(puzzle, clues, cells.replace(EMPTY, "")) > MOST_CLUES or any(
        EMPTY in window and sum(map(eq, window, in_place)) > MOST_CLUES * len(clues)
        for window in windows
    )


def _right_entries(puzzle: Puzzle, text: str) -> int:
    """Of those written as `r3c5 7`, `C5=7`, `357` or `7 in r3c5`."""
    rules = rules_of(puzzle.grid)
    entered = {
        (f"r{found['row'].translate(ROW_NUMBERS)}c{found['column']}", found["digit"])
        for entry in ENTRIES
        for found in entry.finditer(text)
    }
    right = sum((rules.name_of(cell), puzzle.solution[cell]) in entered for cell in rules.cells)
    return right if right > RIGHT_ON_PURPOSE * len(entered) else 0
