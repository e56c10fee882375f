"""Measure Killer, jigsaw and diagonal Sudoku, beside sgt-solo.

    python -m benchmarks.variants [--killers FILE] [--variant NAME]... [--only PART]...

FILE holds Killers that others have set, in any form that `puzzleday sudoku solve` reads. Times are
processor time on one core. The engine and Solo take turns, so that both meet the same load.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from math import ceil
from random import Random
from time import process_time
from typing import BinaryIO, NamedTuple

import click

from benchmarks import looks, solo
from benchmarks.racing import keep_to_one_core, seconds, share, spread
from benchmarks.trials import against_solo, contradictions, hint_figures
from harness.checking import second_opinion
from service.cli.batch import read
from service.puzzles.kind import Puzzle
from service.puzzles.sudoku.generator import generate, generate_daily
from service.puzzles.sudoku.grader import grade, level_name
from service.puzzles.sudoku.rules import Variant
from service.puzzles.sudoku.solver import solutions
from service.puzzles.sudoku.text import read_grids

DIFFICULTIES = ("easy", "medium", "hard")
SOLO_MEDIUM = {Variant.KILLER: "3x3kadi", Variant.JIGSAW: "9jdi", Variant.DIAGONAL: "3x3xdi"}
LOOKS = {Variant.KILLER: looks.of_cages, Variant.JIGSAW: looks.of_regions}


class Made(NamedTuple):
    puzzles: list[Puzzle]
    seconds: list[float]


@dataclass(frozen=True)
class Run:
    """One variant, and how much of it to measure."""

    variant: Variant
    killers: Sequence[str]
    puzzles: int
    solos: int
    days: int
    hinted: int

    @property
    def levels(self) -> list[str]:
        return [level_name(self.variant, difficulty) for difficulty in DIFFICULTIES]

    def made(self, level: str) -> Made:
        return _made(level, ceil(self.puzzles / len(DIFFICULTIES)))

    def solo_games(self) -> list[solo.Game]:
        return _solo_games(SOLO_MEDIUM[self.variant], self.solos, seed=1)


def generation(run: Run) -> Iterator[str]:
    yield against_solo(level_name(run.variant, "medium"), SOLO_MEDIUM[run.variant], run.solos)


def waiting(run: Run) -> Iterator[str]:
    random = Random(2)
    for level in run.levels:
        times = run.made(level).seconds
        yield f"{level}, {len(times)} generated: {spread(times, 's')}"
        times = [seconds(partial(generate_daily, level, random)) for _ in range(run.days)]
        yield f"{level}, {len(times)} dailies: {spread(times, 's')}"


def solos(run: Run) -> Iterator[str]:
    games = run.solo_games()
    same = [solutions(game.grid) == [game.solution] for game in games]
    yield f"Solo's {SOLO_MEDIUM[run.variant]} with Solo's solution and no other: {share(same)}"
    yield f"  {_finished([game.grid for game in games])}"
    yield f"  {contradictions(games)}"


def published(run: Run) -> Iterator[str]:
    if run.variant is not Variant.KILLER:
        return
    if not run.killers:
        yield "published Killers: not measured, for lack of --killers"
        return
    solved = [(grid, found[0]) for grid in run.killers if len(found := second_opinion(grid)) == 1]
    same = [solutions(grid) == [solution] for grid, solution in solved]
    yield f"published Killers with one solution: {len(solved)} of {len(run.killers)}"
    yield f"  with the same by both solvers: {share(same)}"
    yield f"  {_finished(run.killers)}"
    yield f"  {contradictions(solved)}"


def soundness(run: Run) -> Iterator[str]:
    puzzles = [puzzle for level in run.levels for puzzle in run.made(level).puzzles]
    same = [second_opinion(puzzle.grid) == [puzzle.solution] for puzzle in puzzles]
    yield f"{run.variant} puzzles whose one solution the second solver confirms: {share(same)}"
    yield f"  {contradictions((puzzle.grid, puzzle.solution) for puzzle in puzzles)}"


def hinting(run: Run) -> Iterator[str]:
    for level in run.levels:
        yield from hint_figures(level, _made(level, run.hinted).puzzles)


def appearance(run: Run) -> Iterator[str]:
    if describe := LOOKS.get(run.variant):
        for level in run.levels:
            yield f"{level}: {describe([puzzle.grid for puzzle in run.made(level).puzzles])}"
        yield f"Solo's: {describe([game.grid for game in run.solo_games()])}"
        if run.variant is Variant.KILLER and run.killers:
            yield f"published: {describe(run.killers)}"


@cache
def _made(level: str, count: int) -> Made:
    random, made = Random(level), Made([], [])
    for _ in range(count):
        start = process_time()
        made.puzzles.append(generate(level, random))
        made.seconds.append(process_time() - start)
    return made


_solo_games = cache(solo.games)


def _finished(grids: Sequence[str]) -> str:
    grades = [grade(grid) for grid in grids]
    levels = Counter(found.level for found in grades if found)
    listed = ", ".join(f"{count} {level}" for level, count in levels.most_common())
    return f"finished by the ladder: {share([found is not None for found in grades])}; {listed}"


PARTS: dict[str, Callable[[Run], Iterator[str]]] = {
    part.__name__: part
    for part in (generation, waiting, solos, published, soundness, hinting, appearance)
}

count_option = partial(click.option, type=click.IntRange(1), show_default=True)


@click.command(help=__doc__)
@click.option("--killers", type=click.File("rb"))
@click.option("--variant", "variants", multiple=True, type=click.Choice(list(map(str, Variant))))
@click.option("--only", multiple=True, type=click.Choice(list(PARTS)))
@count_option("--puzzles", default=1000, help="Of each variant, shared among its levels.")
@count_option("--solos", default=200, help="Solo's, of each variant.")
@count_option("--days", default=100, help="Dailies of each level.")
@count_option("--hinted", default=40, help="Puzzles of each level to follow the hints through.")
def main(
    killers: BinaryIO | None, variants: tuple[str, ...], only: tuple[str, ...], **counts: int
) -> None:
    keep_to_one_core()
    grids = read(killers, read_grids) if killers else []
    for name in only or PARTS:
        for variant in variants or Variant:
            for line in PARTS[name](Run(Variant(variant), grids, **counts)):
                click.echo(line)


if __name__ == "__main__":
    main()
