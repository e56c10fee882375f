"""Where things are in a grid, and the lines between them."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby, pairwise
from math import dist, remainder

from service.painting.shapes import CELL, Line, Point

CANDIDATE_PITCH = 18
DASH = 6
CURVE_STEP = 5
BOWS = (9, -9, 26, -26)
"""How far a link may bend, to the left or to the right."""


def centre(side: int, cell: int) -> Point:
    row, column = divmod(cell, side)
    return CELL * column + CELL // 2, CELL * row + CELL // 2


@cache
def spot(side: int, cell: int, candidate: int) -> Point:
    """Each candidate is where a telephone's keypad has it."""
    (x, y), (row, column) = centre(side, cell), divmod(candidate - 1, 3)
    return x + CANDIDATE_PITCH * (column - 1), y + CANDIDATE_PITCH * (row - 1)


def ruling(side: int) -> list[Line]:
    far, inner = CELL * side, range(CELL, CELL * side, CELL)
    return [line for at in inner for line in (((at, 0), (at, far)), ((0, at), (far, at)))]


@lru_cache(maxsize=256)
def outline(side: int, cells: tuple[int, ...]) -> list[Line]:
    """The edges with one of these cells on just one side, joined where they run straight on."""
    inside = {divmod(cell, side) for cell in cells}
    lines: list[Line] = []
    for at in range(side + 1):
        level = (((at - 1, each) in inside) != ((at, each) in inside) for each in range(side))
        upright = (((each, at - 1) in inside) != ((each, at) in inside) for each in range(side))
        lines += [((start, CELL * at), (end, CELL * at)) for start, end in _runs(level)]
        lines += [((CELL * at, start), (CELL * at, end)) for start, end in _runs(upright)]
    return lines


def _runs(edges: Iterable[bool]) -> Iterator[tuple[int, int]]:
    end = 0
    for is_edge, run in groupby(edges):
        start, end = end, end + CELL * len(list(run))
        if is_edge:
            yield start, end


def towards(start: Point, end: Point, length: float, aside: float = 0) -> Point:
    """The point so far along the way from start to end, and so far to its left."""
    whole = dist(start, end)
    dx, dy = (end[0] - start[0]) / whole, (end[1] - start[1]) / whole
    return start[0] + dx * length + dy * aside, start[1] + dy * length - dx * aside


def bow(start: Point, end: Point, clearance: float) -> Line:
    """A curve that stops short of both ends, and bends towards a line of the grid.

    A straight line along a row would run through the digits and candidates between.
    """
    whole = dist(start, end)
    across = 1 if abs(end[0] - start[0]) > abs(end[1] - start[1]) else 0
    depth = min(
        BOWS, key=lambda aside: abs(remainder(towards(start, end, whole / 2, aside)[across], CELL))
    ) * min(1, whole / (3 * CELL))
    steps = max(1, round((whole - 2 * clearance) / CURVE_STEP))
    lengths = (clearance + (whole - 2 * clearance) * step / steps for step in range(steps + 1))
    return [towards(start, end, at, 4 * depth * at * (whole - at) / whole**2) for at in lengths]


def arrowhead(line: Line, size: float) -> Line:
    *_, before, tip = line
    return towards(tip, before, size, size * 0.6), tip, towards(tip, before, size, -size * 0.6)


def dashes(line: Line) -> list[Line]:
    if len(line) == 2:
        start, end = line
        line = [towards(start, end, at) for at in range(0, round(dist(start, end)) + 1, DASH)]
    return list[Line](pairwise(line))[::2]
