"""The trials that classic Sudoku and its variants both go through."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from multiprocessing import get_context
from random import Random
from time import process_time

from benchmarks.racing import ROUNDS, race, run, seconds, spread
from harness.checking import wrong_steps
from service.puzzles.kind import Puzzle
from service.puzzles.sudoku.generator import generate
from service.puzzles.sudoku.grid import EMPTY, digits_of, with_digit
from service.puzzles.sudoku.hints import hint

CAPTION_LENGTH = 900


def against_solo(level: str, parameters: str, count: int) -> str:
    """Solo's start-up is taken off its time, since ours is not in ours."""
    random, batch = Random(1), max(count // ROUNDS, 1)
    ours = theirs = 0.0
    for seed in range(ROUNDS):
        ours += sum(seconds(partial(generate, level, random)) for _ in range(batch))
        theirs += seconds(
            partial(run, "sgt-solo", "--generate", str(batch), f"{parameters}#{seed}")
        )
        theirs -= seconds(partial(run, "sgt-solo", "--version"))
    return race(f"{level} generated", ROUNDS * batch, ours, f"sgt-solo {parameters}", theirs)


def contradictions(solved: Iterable[tuple[str, str]]) -> str:
    """For pairs of a grid and its solution."""
    verdicts = [wrong_steps(grid, solution) for grid, solution in solved]
    wrong, taken = sum(map(sum, verdicts)), sum(map(len, verdicts))
    return f"steps that contradict the solution: {wrong} of {taken}, in {len(verdicts)} puzzles"


def hint_figures(level: str, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    """Each puzzle has a new process, whose caches neither its grading nor another has warmed."""
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        solves = pool.map(_follow_hints, puzzles, chunksize=1)
    times, lengths = zip(*(each for solve in solves for each in solve), strict=True)
    long = sum(length > CAPTION_LENGTH for length in lengths)
    yield f"{level} hints, {len(times)} in {len(puzzles)} puzzles: {spread(times, 'ms', 1)}"
    yield f"  their lengths: {spread(lengths, 'characters', 0)}; {long} over {CAPTION_LENGTH}"


def _follow_hints(puzzle: Puzzle) -> list[tuple[float, int]]:
    """The milliseconds and the characters of each hint, from the clues to the solution."""
    figures, progress = [], digits_of(puzzle.grid)
    while EMPTY in progress:
        start = process_time()
        given = hint(puzzle.grid, puzzle.solution, progress)
        length = len(str(given.text))
        figures.append((1000 * (process_time() - start), length))
        (cell,) = given.targets
        progress = with_digit(progress, cell, puzzle.solution[cell])
    return figures
