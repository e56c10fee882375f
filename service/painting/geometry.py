"""Where things are in a grid, and the lines between them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from math import dist, remainder, sqrt

from service.painting.shapes import CELL, Box, Line, Point, Segment

SHORTEST_PART = 6
DASH = 6
CURVE_STEP = 5
BOWS = (9, -9, 26, -26)
"""How far a link may bend, to the left or to the right."""


def centre(side: int, cell: int) -> Point:
    row, column = divmod(cell, side)
    return CELL * column + CELL // 2, CELL * row + CELL // 2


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


def bow(start: Point, end: Point, clearance: float, avoiding: Sequence[Box] = ()) -> Line:
    """A curve that stops short of both ends, and bends towards a line of the grid.

    A straight line along a row would run through the digits and candidates between.
    """
    whole = dist(start, end)
    across = 1 if abs(end[0] - start[0]) > abs(end[1] - start[1]) else 0
    steps = max(1, round((whole - 2 * clearance) / CURVE_STEP))
    lengths = [clearance + (whole - 2 * clearance) * step / steps for step in range(steps + 1)]

    def off_the_grid(aside: float) -> float:
        return abs(remainder(towards(start, end, whole / 2, aside)[across], CELL))

    def curve(aside: float) -> Line:
        depth = aside * min(1, whole / (3 * CELL))
        return [towards(start, end, at, 4 * depth * at * (whole - at) / whole**2) for at in lengths]

    curves = map(curve, sorted(BOWS, key=off_the_grid))
    if not avoiding:
        return next(curves)
    return max(curves, key=lambda line: sum(map(len, outside(line, avoiding))))


def outside(line: Line, boxes: Sequence[Box]) -> list[Line]:
    """The parts of a curve that are in none of the boxes."""
    xs, ys = zip(*line, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    near = [
        box
        for box in boxes
        if box.left <= right and left <= box.right and box.top <= bottom and top <= box.bottom
    ]
    runs = groupby(line, lambda point: any(box.holds(point) for box in near))
    return [part for hidden, run in runs if not hidden and len(part := list(run)) > 1]


def between(start: Point, end: Point, discs: Iterable[tuple[Point, float]]) -> Iterator[Segment]:
    """The parts of a straight line that are in none of the discs, each a centre and a radius."""
    whole = dist(start, end)
    gaps = [(whole, whole)]
    for middle, radius in discs:
        along = (dist(start, middle) ** 2 - dist(end, middle) ** 2 + whole**2) / (2 * whole)
        if (reach := radius**2 - dist(start, middle) ** 2 + along**2) > 0:
            gaps.append((along - sqrt(reach), along + sqrt(reach)))
    done = 0.0
    for opens, closes in sorted(gaps):
        if opens - done >= SHORTEST_PART:
            yield towards(start, end, done), towards(start, end, opens)
        done = max(done, closes)


def arrowhead(line: Line, size: float) -> Line:
    *_, before, tip = line
    return towards(tip, before, size, size * 0.6), tip, towards(tip, before, size, -size * 0.6)


def dashes(line: Line) -> list[Line]:
    if len(line) == 2:
        start, end = line
        line = [towards(start, end, at) for at in range(0, round(dist(start, end)) + 1, DASH)]
    return list[Line](pairwise(line))[::2]
