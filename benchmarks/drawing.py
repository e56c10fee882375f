"""Processor time and size of the chat's picture of a board, from the position to the file.

python -m benchmarks.drawing
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from random import Random
from statistics import median
from time import process_time

from service.painting import png
from service.puzzles.drawing import Drawing
from service.puzzles.kind import Puzzle
from service.puzzles.sudoku.bits import members
from service.puzzles.sudoku.drawing import draw
from service.puzzles.sudoku.generator import generate
from service.puzzles.sudoku.grid import digits_of, rules_of
from service.puzzles.sudoku.hints import steps_to
from service.puzzles.sudoku.position import Position

PUZZLES = 10
HINTS = 5
"""Of each puzzle."""
REPEATS = 3
CLASSIC = "expert"
LEVELS = (CLASSIC, "killer", "jigsaw-hard", "diagonal-hard")

Case = Callable[[], Drawing]


def cases(puzzle: Puzzle) -> Iterator[tuple[str, Case]]:
    grid, progress = puzzle.grid, digits_of(puzzle.grid)
    board = partial(draw, grid, progress, selected=40, focus=rules_of(grid).boxes[4].cells)
    possible = ["".join(map(str, members(digits))) for digits in Position.of(grid).options]
    yield "no candidates", board
    yield "every candidate", partial(board, notes=possible)
    yield "all nine notes in every empty cell", partial(board, notes=["123456789"] * len(progress))
    for hint in [each for each in steps_to(grid, puzzle.solution) if each.steps][:HINTS]:
        yield "a hint with all its steps", partial(draw, grid, hint.position, hint=hint)


def measure(case: Case) -> tuple[float, float]:
    """Milliseconds, and kilobytes."""
    times = []
    for _ in range(REPEATS):
        start = process_time()
        file = png.paint(case())
        times.append(process_time() - start)
    return median(times) * 1000, len(file) / 1000


def report(name: str, by_level: dict[str, list[tuple[float, float]]]) -> None:
    print(name)
    classic = median(time for time, _ in by_level[CLASSIC])
    for level, figures in by_level.items():
        times, sizes = zip(*figures, strict=True)
        print(
            f"  {level} ({len(figures)}): median {median(times):.1f} ms "
            f"({median(times) / classic:.2f}× {CLASSIC}) and {median(sizes):.0f} KB, "
            f"at worst {max(times):.1f} ms and {max(sizes):.0f} KB"
        )


if __name__ == "__main__":
    found: dict[str, dict[str, list[tuple[float, float]]]] = {}
    for seed, level in product(range(PUZZLES), LEVELS):
        for name, case in cases(generate(level, Random(seed))):
            found.setdefault(name, {}).setdefault(level, []).append(measure(case))
    for name, by_level in found.items():
        report(name, by_level)
