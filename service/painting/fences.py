"""The dashed line just inside a cage, and the label on a gap in its first corner."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, product

from service.painting.shapes import CELL, Box, Point, Segment
from service.puzzles.drawing import Fence

PERIOD = CELL / 7
"""Of the dashes."""
INSET = PERIOD / 2
"""Every straight stretch is then a whole number of periods long, so each corner has a dash."""
LABEL_SIZE = 16
LABEL_LEFT, LABEL_TOP, CHARACTER_WIDTH, LABEL_HEIGHT = 4, 3.2, 9.8, 12


def label_box(side: int, fence: Fence) -> Box:
    row, column = divmod(fence.cells[0], side)
    left, top = CELL * column + LABEL_LEFT, CELL * row + LABEL_TOP
    return Box(left, top, left + CHARACTER_WIDTH * len(fence.label), top + LABEL_HEIGHT)


@lru_cache(maxsize=1024)
def stretches(side: int, fence: Fence) -> list[Segment]:
    """Each runs up or to the left, so its dashes keep in step when the label cuts it short."""
    inside = {divmod(cell, side) for cell in fence.cells}
    level = [((end, y), (start, y)) for y, start, end in _edges(inside)]
    upright = [((x, end), (x, start)) for x, start, end in _edges({(x, y) for y, x in inside})]
    if not fence.label:
        return level + upright
    box = label_box(side, fence)

    def cut(lines: list[Segment], right: float, down: float) -> list[Segment]:
        def short_of_label(x: float, y: float) -> Point:
            return (x + right, y + down) if box.holds((x, y)) else (x, y)

        return [(start, short_of_label(*end)) for start, end in lines]

    return cut(level, _gap(box.right - box.left), 0) + cut(upright, 0, _gap(LABEL_HEIGHT))


def _gap(length: float) -> float:
    """Up to where the next dash begins, past so much of a label."""
    return PERIOD * (length // PERIOD + 0.75)


def _edges(inside: set[tuple[int, int]]) -> Iterator[tuple[float, float, float]]:
    """Those along the rows of these (row, column) cells: how far down each is, and its ends."""
    for row, outwards in product(sorted({row for row, _ in inside}), (-1, 1)):
        columns = sorted(x for y, x in inside if y == row and (y + outwards, x) not in inside)
        for _, run in groupby(enumerate(columns), lambda each: each[1] - each[0]):
            along = [column for _, column in run]
            first, last = along[0], along[-1]
            # At an inner corner the line runs on into the next cell, to meet the one there.
            yield (
                CELL * (row + 0.5) + outwards * (CELL / 2 - INSET),
                CELL * first + (-INSET if (row, first - 1) in inside else INSET),
                CELL * (last + 1) + (INSET if (row, last + 1) in inside else -INSET),
            )
