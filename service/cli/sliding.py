"""`puzzleday sliding`: the engine on its own, with no database and no settings."""

from typing import BinaryIO

import click

from service.cli.batch import answer_each, file_argument, read
from service.puzzles.sliding import solver
from service.puzzles.sliding.board import Tiles, spell
from service.puzzles.sliding.text import read_boards


@click.group()
def sliding() -> None:
    """Solve sliding-tile puzzles."""


@sliding.command()
@file_argument
def solve(file: BinaryIO) -> None:
    """Print the tiles to move in each board's shortest solution, or "none".

    FILE holds boards on a line each or as rows, with 0 for the gap; - is standard input.
    A board can be up to 50×50: a larger one gives "unknown".
    A hard 4×4 can take minutes. A well-shuffled larger board is out of reach: stop with Ctrl+C.
    """
    answer_each(read(file, read_boards), _solution, lambda *_: "unknown", "solved", long_run=1)


def _solution(tiles: Tiles) -> str:
    path = solver.solve(tiles)
    return "none" if path is None else spell(path)
