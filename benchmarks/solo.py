"""Puzzles from Solo, the Sudoku of Simon Tatham's collection, with Solo's own solutions.

A game's id is `3x3x:CLUES` with both diagonals, `9j:CLUES,WALLS` for a jigsaw, and
`3x3k:CLUES,WALLS,SUMS` for a Killer.
"""

import re
from dataclasses import replace
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.racing import run
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, grid_with
from service.puzzles.sudoku.rules import Cage, Diagonal, in_order

SIDE = CLASSIC.side
WITHIN_ROWS = [(cell, cell + 1) for row in CLASSIC.rows for cell in row.cells[:-1]]
WITHIN_COLUMNS = [(cell, cell + SIDE) for column in CLASSIC.columns for cell in column.cells[:-1]]
EDGES = WITHIN_ROWS + WITHIN_COLUMNS


class Game(NamedTuple):
    grid: str
    solution: str


def games(parameters: str, count: int, seed: int) -> list[Game]:
    """Solo tells a solution only in a saved game, where it is the one move."""
    with TemporaryDirectory() as folder:
        saving = ("--save", f"{folder}/", "--with-solutions")
        run("sgt-solo", "--generate", str(count), f"{parameters}#{seed}", *saving)
        return [_saved(Path(folder, str(index)).read_text()) for index in range(count)]


def grid_of(game_id: str) -> str:
    parameters, description = game_id.split(":")
    clues, *added = description.split(",")
    rules = CLASSIC
    if "x" in parameters.removeprefix("3x3"):
        rules = replace(rules, diagonals=tuple(Diagonal))
    if "j" in parameters:
        rules = replace(rules, jigsaw=_parts(added.pop(0)))
    if "k" in parameters:
        rules = replace(rules, cages=_cages(*added))
    return grid_with("".join(str(clue or EMPTY) for clue in _numbers(clues)), rules)


def _saved(text: str) -> Game:
    """Each line is `NAME :LENGTH:VALUE`."""
    fields = dict(re.findall(r"^(\w+) *:\d+:(.*)$", text, re.MULTILINE))
    solution = fields["SOLVE"].removeprefix("S").replace(",", "")
    return Game(grid_of(f"{fields['PARAMS']}:{fields['DESC']}"), solution)


def _cages(walls: str, sums: str) -> tuple[Cage, ...]:
    parts, written = _parts(walls), _numbers(sums)
    groups = [tuple(cell for cell in CLASSIC.cells if parts[cell] == part) for part in set(parts)]
    return tuple(sorted(Cage(cells, sum(written[cell] for cell in cells)) for cells in groups))


def _numbers(text: str) -> list[int]:
    """One a cell. `a` to `z` are 1 to 26 cells without any, and `_` parts two numbers."""
    numbers: list[int] = []
    for token in re.findall(r"\d+|[a-z]", text):
        numbers += [int(token)] if token.isdigit() else [0] * (ascii_lowercase.index(token) + 1)
    return numbers


def _parts(walls: str) -> tuple[int, ...]:
    """`_` is a wall, `a` to `y` are 1 to 25 open edges and a wall, and `z` is 25 open edges."""
    is_open: list[bool] = []
    for letter in walls:
        is_open += [True] * 25 if letter == "z" else [True] * f"_{ascii_lowercase}".index(letter)
        is_open += [] if letter == "z" else [False]
    parts = list(CLASSIC.cells)
    # The last wall only closes the last run.
    for (one, other), joined in zip(EDGES, is_open[:-1], strict=True):
        if joined:
            parts = [parts[one] if part == parts[other] else part for part in parts]
    return in_order(parts)
