"""`puzzleday sudoku`: the engine on its own, with no database and no settings."""

import sys
from collections.abc import Callable, Iterator
from io import TextIOWrapper
from itertools import islice
from random import Random
from typing import BinaryIO

import click

from service.cli.batch import answer_each, file_argument, read, stream
from service.cli.explaining import puzzle_in_words, steps_in_words
from service.puzzles.kind import GenerationFailed
from service.puzzles.sudoku import generator, grader, solver
from service.puzzles.sudoku.effort import effort_of
from service.puzzles.sudoku.levels import LEVELS
from service.puzzles.sudoku.rules import Variant
from service.puzzles.sudoku.tall_boxes import has_tall_boxes, turned
from service.puzzles.sudoku.text import Found, read_puzzles
from service.puzzles.sudoku.text.formats.setters import links_passed_over
from service.puzzles.sudoku.text.fpuzzles.links import link_to
from service.puzzles.sudoku.text.fpuzzles.writing import as_json

MOST_REPEATS = 1000
TURNED = "This 6×6 has tall boxes, of 3 rows by 2 columns. Here its rows and columns are swapped."

_LEVEL_NAMED = {level.name: level for level in LEVELS}


@click.group()
def sudoku() -> None:
    """Generate, solve, grade and explain Sudoku.

    FILE holds one grid in any form, or many: a line or a block of rows each, CSV, OpenSudoku,
    .sdk, HoDoKu or pencil marks. Killer, jigsaw and diagonal Sudoku are read as f-puzzles JSON,
    or as long links to f-puzzles or SudokuPad. - is standard input.
    """


@sudoku.command()
@click.option(
    "--level",
    type=click.Choice(generator.LEVELS, case_sensitive=False),
    metavar="LEVEL",
    required=True,
    help="mini, easy, medium, hard or expert. A variant is easy, medium or hard; "
    "killer-hard is short for --variant killer --level hard.",
)
@click.option(
    "--variant",
    type=click.Choice([each.value for each in Variant], case_sensitive=False),
    help="Printed as f-puzzles JSON.",
)
@click.option("--link", is_flag=True, help="Print links that open in f-puzzles.")
@click.option("--count", type=click.IntRange(0, sys.maxsize), default=1, show_default=True)
@click.option("--seed", help="The same seed gives the same puzzles.")
def generate(level: str, variant: str | None, link: bool, count: int, seed: str | None) -> None:
    """Print new puzzles, one a line. A classic is its digits, with . for an empty cell."""
    chosen = _LEVEL_NAMED[_level_of(Variant(variant), level) if variant else level]
    lines: Iterator[str] = islice(_different_puzzles(chosen.name, Random(seed)), count)
    if link or chosen.variant:
        lines = (as_json(grid, f"{chosen.title} Sudoku") for grid in lines)
    try:
        stream(map(link_to, lines) if link else lines, count)
    except GenerationFailed as failure:
        raise click.ClickException(str(failure)) from failure


@sudoku.command()
@file_argument
def solve(file: BinaryIO) -> None:
    """Print each puzzle's solution, or "none", or "multiple"."""
    answer_each(_puzzles_in(file), _solution, lambda *_: "unknown", "solved")


@sudoku.command()
@file_argument
def grade(file: BinaryIO) -> None:
    """Print each puzzle's rating, level and hardest technique, or "- beyond -"."""
    answer_each(_puzzles_in(file), _grade, lambda *_: "- unknown -", "graded")


@sudoku.command()
@file_argument
def effort(file: BinaryIO) -> None:
    """Print the seconds that a typical player needs for each puzzle, or "-" if it has no grade."""
    answer_each(_puzzles_in(file), _effort, lambda *_: "-", "estimated")


@sudoku.command()
@file_argument
def explain(file: BinaryIO) -> None:
    """Print each puzzle and the steps that solve it."""
    if isinstance(sys.stdout, TextIOWrapper):
        # A setter may write in a script that the output's encoding lacks.
        sys.stdout.reconfigure(errors="replace")
    answer_each(
        _puzzles_in(file),
        lambda found: _explanation(found, steps_in_words),
        lambda found, refusal: _explanation(found, lambda _: str(refusal.reason)),
        "explained",
    )


def _level_of(variant: Variant, level: str) -> str:
    name = level if _LEVEL_NAMED[level].variant else grader.level_name(variant, level)
    if name not in _LEVEL_NAMED or _LEVEL_NAMED[name].variant != variant:
        raise click.UsageError(
            f"With --variant {variant}, --level is easy, medium or hard, not {level}."
        )
    return name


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


def _puzzles_in(file: BinaryIO) -> list[Found]:
    puzzles, links = read(file, lambda text: (read_puzzles(text), links_passed_over(text)))
    for each in links + puzzles:
        if warning := each.refusal or (each.setting and each.setting.objection):
            click.echo(f"Warning: On line {each.line}: {warning}", err=True)
    return puzzles


def _is_tall(found: Found) -> bool:
    """A setter's file says where its boxes are."""
    return not found.setting and has_tall_boxes(found.grid or "")


def _solution(found: Found) -> str:
    grid = found.grid or ""
    match solver.solutions(grid):
        case [] if _is_tall(found):
            return turned(solver.solutions(turned(grid))[0])
        case []:
            return "none"
        case [solution]:
            return solution
        case _:
            return "multiple"


def _with_wide_boxes(found: Found) -> str:
    grid = found.grid or ""
    return turned(grid) if _is_tall(found) else grid


def _grade(found: Found) -> str:
    graded = grader.grade(_with_wide_boxes(found))
    return f"{graded.rating:.1f} {graded.level} {graded.hardest}" if graded else "- beyond -"


def _effort(found: Found) -> str:
    seconds = effort_of(_with_wide_boxes(found))
    return "-" if seconds is None else str(seconds)


def _explanation(found: Found, steps: Callable[[str], str]) -> str:
    grid, remark = found.grid or "", ""
    if _is_tall(found):
        grid, remark = turned(grid), f"{TURNED}\n\n"
    return f"{remark}{puzzle_in_words(grid, found.setting)}\n\n{steps(grid)}\n"
