"""Processor time and size of the chat's picture of a board, from the position to the file.

python -m benchmarks.drawing
"""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from time import process_time

from service.painting import png
from service.puzzles.drawing import Drawing
from service.puzzles.sudoku.bits import members
from service.puzzles.sudoku.drawing import draw
from service.puzzles.sudoku.generator import generate
from service.puzzles.sudoku.hints import walkthrough
from service.puzzles.sudoku.position import Position

PUZZLES = 20
REPEATS = 3

Case = Callable[[], Drawing]


def cases(grid: str) -> Iterator[tuple[str, Case]]:
    board = partial(draw, grid, grid, selected=40, box=4)
    possible = ["".join(map(str, members(digits))) for digits in Position.of(grid).options]
    yield "no candidates", board
    yield "every candidate", partial(board, notes=possible)
    yield "all nine notes in every empty cell", partial(board, notes=["123456789"] * len(grid))
    for hint in walkthrough(grid):
        if hint.steps:
            yield "a hint with all its steps", partial(draw, grid, hint.position, hint=hint)


def measure(case: Case) -> tuple[float, float]:
    """Milliseconds, and kilobytes."""
    times = []
    for _ in range(REPEATS):
        start = process_time()
        file = png.paint(case())
        times.append(process_time() - start)
    return median(times) * 1000, len(file) / 1000


if __name__ == "__main__":
    found: dict[str, list[tuple[float, float]]] = {}
    for seed in range(PUZZLES):
        for name, case in cases(generate("expert", Random(seed)).grid):
            found.setdefault(name, []).append(measure(case))
    for name, figures in found.items():
        times, sizes = zip(*figures, strict=True)
        print(
            f"{name} ({len(figures)}): median {median(times):.1f} ms and {median(sizes):.0f} KB, "
            f"at worst {max(times):.1f} ms and {max(sizes):.0f} KB"
        )
