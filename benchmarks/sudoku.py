"""Measure the Sudoku engine, beside qqwing and sgt-solo.

    python -m benchmarks.sudoku RATED_FILE [--only PART]...

RATED_FILE has a line `PUZZLE RATING` for each puzzle, on Sudoku Explainer's scale. Times are
processor time on one core. The engine and its peer take turns, so that both meet the same load.
"""

import os
import resource
import shutil
import subprocess
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import correlation, median, quantiles
from time import process_time

import click

from service.puzzles.sudoku.bits import bits
from service.puzzles.sudoku.cover import clues_of
from service.puzzles.sudoku.generator import LEVELS, generate, generate_daily
from service.puzzles.sudoku.grader import HIGHEST_RATING, grade, level_of
from service.puzzles.sudoku.grid import EMPTY
from service.puzzles.sudoku.hints import hint
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.solver import solutions
from service.puzzles.sudoku.stepping import steps

Rated = Sequence[tuple[str, float]]

ROUNDS = 5
SOLO_LEVELS = {"medium": "di", "hard": "da", "expert": "de"}
CAPTION_LENGTH = 900


def grading(rated: Rated) -> Iterator[str]:
    within = [(grid, rating) for grid, rating in rated if rating <= HIGHEST_RATING]
    grades = [grade(grid) for grid, _ in within]
    # A puzzle that the ladder does not finish ranks above all that it does.
    ours = [found.rating if found else HIGHEST_RATING + 1 for found in grades]
    theirs = [rating for _, rating in within]
    same_level = [
        found is not None and found.level == level_of(grid, rating)
        for (grid, rating), found in zip(within, grades, strict=True)
    ]
    yield f"puzzles rated up to {HIGHEST_RATING}: {len(within)}"
    yield f"Spearman correlation: {correlation(ranks(ours), ranks(theirs)):.4f}"
    yield f"finished by the ladder: {share([found is not None for found in grades])}"
    yield f"given the level of their rating: {share(same_level)}"
    yield f"given the same rating: {share([a == b for a, b in zip(ours, theirs, strict=True)])}"


def soundness(rated: Rated) -> Iterator[str]:
    taken = wrong = 0
    for grid, _ in rated:
        truth = bits(clues_of(solutions(grid)[0]))
        for step in steps(Position.of(grid)):
            placed = step.deduction.places
            taken += 1
            wrong += bool(step.deduction.removes & truth or (placed and not truth >> placed & 1))
    yield f"steps that contradict the solution: {wrong} of {taken}, in {len(rated)} puzzles"


def solving(rated: Rated) -> Iterator[str]:
    grids = [grid for grid, _ in rated]
    ours = theirs = 0.0
    for _ in range(ROUNDS):
        ours += seconds(lambda: [solutions(grid) for grid in grids])
        theirs += seconds(lambda: qqwing_unique(grids))
    yield race("solved and proved unique", ROUNDS * len(grids), ours, "qqwing", theirs)


def generation(_: Rated, batch: int = 100) -> Iterator[str]:
    random = Random(1)
    for level, code in SOLO_LEVELS.items():
        ours = theirs = 0.0
        for _round in range(ROUNDS):
            ours += sum(seconds(partial(generate, level, random)) for _ in range(batch))
            theirs += seconds(partial(run, "sgt-solo", "--generate", str(batch), f"3x3{code}"))
        yield race(f"{level} generated", ROUNDS * batch, ours, f"sgt-solo {code}", theirs)


def dailies(_: Rated, days: int = 50) -> Iterator[str]:
    random = Random(2)
    times = [
        seconds(lambda: [generate_daily(level, random) for level in LEVELS]) for _ in range(days)
    ]
    yield f"five dailies, {days} days: median {median(times):.2f} s, slowest {max(times):.2f} s"


def hinting(_: Rated, count: int = 40) -> Iterator[str]:
    """Follow the hints through each puzzle, from its clues to its solution."""
    random = Random(3)
    for level in LEVELS:
        # Made first and in bulk, so that grading a puzzle does not warm the caches for its hints.
        puzzles = [generate_daily(level, random) for _ in range(count)]
        times, lengths = [], []
        for puzzle in puzzles:
            progress = puzzle.grid
            while EMPTY in progress:
                start = process_time()
                given = hint(puzzle.grid, puzzle.solution, progress)
                lengths.append(len(str(given.text)))
                times.append(1000 * (process_time() - start))
                (cell,) = given.targets
                progress = progress[:cell] + puzzle.solution[cell] + progress[cell + 1 :]
        long = sum(length > CAPTION_LENGTH for length in lengths)
        yield (
            f"{level} hints: 99th percentile {quantiles(times, n=100)[-1]:.1f} ms, "
            f"slowest {max(times):.1f} ms; {long} of {len(times)} over {CAPTION_LENGTH} characters"
        )


def uniqueness(_: Rated, count: int = 250) -> Iterator[str]:
    random = Random(4)
    levels = [level for level in LEVELS if level != "mini"]
    grids = [generate(level, random).grid for level in levels for _ in range(count)]
    yield f"generated puzzles that qqwing finds unique: {qqwing_unique(grids)} of {len(grids)}"


def qqwing_unique(grids: Sequence[str]) -> int:
    report = run("qqwing", "--solve", "--count-solutions", "--one-line", text="\n".join(grids))
    return report.count("The solution to the puzzle is unique.")


def run(program: str, *arguments: str, text: str = "") -> str:
    path = shutil.which(program) or shutil.which(program, path="/usr/games")
    if path is None:
        raise click.ClickException(f"{program} is missing: install qqwing and sgt-puzzles.")
    command = [path, *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def seconds(work: Callable[[], object]) -> float:
    """The processor time of some work, with that of the programs it runs."""

    def used() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return process_time() + children.ru_utime + children.ru_stime

    start = used()
    work()
    return used() - start


def race(what: str, count: int, ours: float, peer: str, theirs: float) -> str:
    return f"{what}: {count / ours:.0f}/s, {peer} {count / theirs:.0f}/s: {theirs / ours:.2f}×"


def ranks(values: Sequence[float]) -> list[float]:
    """Equal values share their average rank."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.1%} ({sum(outcomes)})"


PARTS: dict[str, Callable[[Rated], Iterator[str]]] = {
    part.__name__: part
    for part in (grading, soundness, solving, generation, dailies, hinting, uniqueness)
}


@click.command(help=__doc__)
@click.argument("rated_file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--only", multiple=True, type=click.Choice(list(PARTS)))
def main(rated_file: Path, only: tuple[str, ...]) -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    lines = (line.split() for line in rated_file.read_text().splitlines() if line.strip())
    rated = [(grid.replace("0", EMPTY), float(rating)) for grid, rating in lines]
    for name in only or PARTS:
        for line in PARTS[name](rated):
            click.echo(line)


if __name__ == "__main__":
    main()
