"""`puzzleday sudoku`: the engine on its own, with no database and no settings."""

import sys
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from textwrap import indent
from typing import BinaryIO

import click

from service.cli.batch import file_argument, read, stream
from service.puzzles.kind import GenerationFailed, Refusal
from service.puzzles.sudoku import generator, grader, hints, solver
from service.puzzles.sudoku.tall_boxes import has_tall_boxes, turned
from service.puzzles.sudoku.text import read_grids, write_grid

MOST_REPEATS = 1000
TURNED = "This 6×6 has tall boxes, of 3 rows by 2 columns. Here its rows and columns are swapped."


@click.group()
def sudoku() -> None:
    """Generate, solve, grade and explain Sudoku.

    FILE holds one grid in any form, or many: a line or a block of rows each, CSV, OpenSudoku,
    .sdk, HoDoKu or pencil marks. - is standard input.
    """


@sudoku.command()
@click.option("--level", type=click.Choice(generator.LEVELS, case_sensitive=False), required=True)
@click.option("--count", type=click.IntRange(0, sys.maxsize), default=1, show_default=True)
@click.option("--seed", help="The same seed gives the same puzzles.")
def generate(level: str, count: int, seed: str | None) -> None:
    """Print new puzzles, one a line, with . for an empty cell."""
    try:
        stream(islice(_different_puzzles(level, Random(seed)), count), count)
    except GenerationFailed as failure:
        raise click.ClickException(str(failure)) from failure


@sudoku.command()
@file_argument
def solve(file: BinaryIO) -> None:
    """Print each puzzle's solution, or "none", or "multiple"."""
    _answer_each(file, _solution)


@sudoku.command()
@file_argument
def grade(file: BinaryIO) -> None:
    """Print each puzzle's rating, level and hardest technique, or "- beyond -"."""
    _answer_each(file, _grade)


@sudoku.command()
@file_argument
def explain(file: BinaryIO) -> None:
    """Print each puzzle and the steps that solve it."""
    grids = read(file, read_grids)
    failures: list[Refusal] = []

    def explanation(grid: str) -> str:
        if has_tall_boxes(grid):
            return f"{TURNED}\n\n{explanation(turned(grid))}"
        try:
            steps = _steps(grid)
        except Refusal as refusal:
            failures.append(refusal)
            steps = str(refusal.reason)
        return f"{write_grid(grid)}\n\n{steps}\n"

    stream(map(explanation, grids), len(grids))
    if failures:
        raise click.ClickException(
            f"{len(failures)} of {len(grids)} not explained. {failures[0].reason}"
        )


def _different_puzzles(level: str, random: Random) -> Iterator[str]:
    seen: set[str] = set()
    repeats = 0
    while repeats < MOST_REPEATS:
        grid = generator.generate(level, random).grid
        if grid in seen:
            repeats += 1
        else:
            repeats = 0
            seen.add(grid)
            yield grid
    raise GenerationFailed(f"No new {level} Sudoku turned up in {MOST_REPEATS} tries.")


def _solution(grid: str) -> str:
    match solver.solutions(grid):
        case [] if has_tall_boxes(grid):
            return turned(_solution(turned(grid)))
        case []:
            return "none"
        case [solution]:
            return solution
        case _:
            return "multiple"


def _grade(grid: str) -> str:
    found = grader.grade(turned(grid) if has_tall_boxes(grid) else grid)
    return f"{found.rating:.1f} {found.level} {found.hardest}" if found else "- beyond -"


def _steps(grid: str) -> str:
    steps = enumerate(hints.walkthrough(grid), 1)
    lines = [f"{number}. {hint.title}\n{indent(str(hint.text), '   ')}" for number, hint in steps]
    return "\n".join(lines) or "The grid is already solved."


def _answer_each(file: BinaryIO, answer: Callable[[str], str]) -> None:
    grids = read(file, read_grids)
    stream(map(answer, grids), len(grids))
