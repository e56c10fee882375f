"""A puzzle as it is stored: its clues, and after them whatever its rules add to the classic ones.

Digits are a string of one character a cell, row by row, with `.` for an empty cell. A solution and
a player's progress are only that, and so is the grid of a classic. A variant's grid goes on:

    DIGITS;regions=000111222...;diagonals=falling,rising;cages=15:0+1+9,7:2+3
"""

from dataclasses import replace
from functools import lru_cache

from service.puzzles.sudoku.rules import EMPTY as EMPTY
from service.puzzles.sudoku.rules import Cage, Diagonal, Rules

CLASSIC = Rules(box_height=3, box_width=3)
MINI = Rules(box_height=2, box_width=3)
SHAPES = (CLASSIC, MINI)
SHAPE_OF_SIDE = {shape.side: shape for shape in SHAPES}

_BY_CELLS = {len(shape.cells): shape for shape in SHAPES}


def digits_of(grid: str) -> str:
    return grid.partition(";")[0]


def rules_of(grid: str) -> Rules:
    """Give it the puzzle's grid: progress has no rules of its own."""
    digits, _, added = grid.partition(";")
    return _read(len(digits), added)


def grid_with(digits: str, rules: Rules) -> str:
    parts = {
        "regions": "".join(map(str, rules.jigsaw or ())),
        "diagonals": ",".join(rules.diagonals),
        "cages": ",".join(
            f"{cage.sum or ''}:{'+'.join(map(str, cage.cells))}" for cage in rules.cages
        ),
    }
    return digits + "".join(f";{name}={part}" for name, part in parts.items() if part)


def with_digit(digits: str, cell: int, digit: str) -> str:
    return digits[:cell] + digit + digits[cell + 1 :]


def clashes(grid: str) -> tuple[int, ...]:
    """Among the grid's own digits."""
    return rules_of(grid).clashes(digits_of(grid))


@lru_cache(maxsize=64)
def _read(cells: int, added: str) -> Rules:
    if not added:
        return _BY_CELLS[cells]
    parts = dict(part.split("=") for part in added.split(";"))
    return replace(
        _BY_CELLS[cells],
        jigsaw=tuple(map(int, parts.get("regions", ""))) or None,
        diagonals=tuple(Diagonal(each) for each in parts.get("diagonals", "").split(",") if each),
        cages=tuple(_cage(each) for each in parts.get("cages", "").split(",") if each),
    )


def _cage(text: str) -> Cage:
    total, cells = text.split(":")
    return Cage(tuple(map(int, cells.split("+"))), int(total) if total else None)
