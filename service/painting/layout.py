"""A drawing as shapes. All that the painters share is decided here, once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import dist
from typing import TypeVar

from service.painting import geometry
from service.painting.geometry import centre, spot
from service.painting.shapes import CELL, Glyphs, Layer, Line, Lines, Point, Sheet, Squares
from service.puzzles.drawing import Drawing, End, Look

T = TypeVar("T")

EDGE, LABEL_MARGIN = 3, 24
DIGIT_SIZE, TILE_DIGIT_SIZE, CANDIDATE_SIZE, LABEL_SIZE = 40, 28, 19, 16
DISC = 20
TILE = 55


def lay_out(drawing: Drawing) -> Sheet:
    margin = LABEL_MARGIN if drawing.labels else EDGE
    ground = _tray if drawing.tiled else _grid
    parts = (ground, _walls, _labels, _links, _digits, _candidates, _moves)
    layers = [layer for part in parts for layer in part(drawing)]
    return Sheet(-margin, margin + CELL * drawing.side + EDGE, layers)


def marks_alone(drawing: Drawing) -> Sheet:
    """Its links and candidates, to lay over a grid that is already there."""
    return Sheet(0, CELL * drawing.side, [*_links(drawing), *_candidates(drawing)])


def sample(look: Look) -> Sheet:
    """One mark by itself, for the key of a drawing."""
    frame = list(pairwise([(-9, -9), (9, -9), (9, 9), (-9, 9), (-9, -9)]))
    layers: list[Layer]
    match look:
        case Look.USED | Look.DENIED | Look.STRUCK:
            layers = list(_candidates_of(look, [((0, 0), "5")]))
        case Look.STRONG | Look.WEAK:
            layers = [_link(look, [(x, 0) for x in (-10, -5, 0, 5, 10)])]
        case Look.HOME:
            layers = [_wall(look, frame)]
        case Look.TARGET:
            layers = [Squares(look, [(0, 0)], DISC - 2), Lines(Look.ANSWER, frame, 2.4)]
        case _:
            layers = [Squares(look, [(0, 0)], DISC, radius=3)]
    return Sheet(-12, 24, layers)


def _grid(drawing: Drawing) -> Iterator[Layer]:
    size = CELL * drawing.side
    yield Squares(Look.PAPER, [(size / 2, size / 2)], size)
    for cells, look in drawing.shading:
        yield Squares(look, [centre(drawing.side, cell) for cell in cells], CELL)
    yield Lines(Look.RULE, geometry.ruling(drawing.side), 1.2)


def _tray(drawing: Drawing) -> Iterator[Layer]:
    size = CELL * drawing.side
    yield Squares(Look.TRAY, [(size / 2, size / 2)], size + 2 * EDGE, radius=10)
    for cells, look in drawing.shading:
        yield Squares(look, [centre(drawing.side, cell) for cell in cells], TILE, radius=6)


def _walls(drawing: Drawing) -> Iterator[Layer]:
    outlines = (
        (look, line)
        for cells, look in drawing.walls
        for line in geometry.outline(drawing.side, cells)
    )
    for look, lines in _by_look(outlines):
        yield _wall(look, list(dict.fromkeys(lines)))


def _wall(look: Look, lines: Sequence[Line]) -> Lines:
    if look is Look.HOME:
        return Lines(look, [dash for line in lines for dash in geometry.dashes(line)], 1.6)
    return Lines(look, lines, 3.2 if look is Look.WALL else 4.8)


def _labels(drawing: Drawing) -> Iterator[Layer]:
    texts: list[tuple[Point, str]] = []
    for index, (row, column) in enumerate(drawing.labels):
        along, beside = CELL * index + CELL // 2, -LABEL_MARGIN // 2 - 1
        texts += [((beside, along), row), ((along, beside), column)]
    if texts:
        yield Glyphs(Look.LABEL, texts, LABEL_SIZE)


def _digits(drawing: Drawing) -> Iterator[Layer]:
    size = TILE_DIGIT_SIZE if drawing.tiled else DIGIT_SIZE
    for look, texts in _by_look(
        (look, (centre(drawing.side, cell), str(value))) for cell, value, look in drawing.digits
    ):
        yield Glyphs(look, texts, size, bold=look is Look.GIVEN)
        # Nothing is told by colour alone: not every player sees it, and not every printer has it.
        if look is Look.WRONG:
            yield Lines(look, [((x - 13, y + 21), (x + 13, y + 21)) for (x, y), _ in texts], 3)


def _candidates(drawing: Drawing) -> Iterator[Layer]:
    for look, texts in _by_look(
        (look, (spot(drawing.side, cell, value), str(value)))
        for cell, value, look in drawing.candidates
    ):
        yield from _candidates_of(look, texts)


def _candidates_of(look: Look, texts: Sequence[tuple[Point, str]]) -> Iterator[Layer]:
    points = [point for point, _ in texts]
    match look:
        case Look.USED | Look.ANSWER:
            yield Squares(look, points, DISC, radius=DISC / 2 if look is Look.USED else 2)
            yield Glyphs(Look.PAPER, texts, CANDIDATE_SIZE - 1, bold=True)
        case Look.DENIED:
            yield Squares(look, points, DISC + 1, radius=(DISC + 1) / 2)
            yield Squares(Look.PAPER, points, DISC - 2, radius=DISC / 2 - 1)
            yield Glyphs(look, texts, CANDIDATE_SIZE - 2, bold=True)
        case Look.STRUCK:
            # The cross is behind the digit, which must still be read.
            yield Lines(
                look,
                [((x - 10, y + way), (x + 10, y - way)) for x, y in points for way in (10, -10)],
                3,
            )
            yield Squares(look, points, DISC, radius=DISC / 2)
            yield Glyphs(Look.PAPER, texts, CANDIDATE_SIZE - 1, bold=True)
        case _:
            yield Glyphs(look, texts, CANDIDATE_SIZE)


def _links(drawing: Drawing) -> Iterator[Layer]:
    def spots(end: End) -> list[Point]:
        return [spot(drawing.side, cell, end.value) for cell in end.cells]

    ends = dict.fromkeys(end for link in drawing.links for end in (link.start, link.end))
    if grouped := [pair for end in ends for pair in pairwise(spots(end))]:
        yield Lines(Look.USED, [geometry.bow(*pair, DISC / 2) for pair in grouped], 1.6)
    for start, end, look in drawing.links:
        near, far = min(product(spots(start), spots(end)), key=lambda pair: dist(*pair))
        # Candidates that touch need no line, and leave no room for one.
        if dist(near, far) > DISC + 4:
            yield _link(look, geometry.bow(near, far, DISC / 2 + 1))


def _link(look: Look, line: Line) -> Lines:
    shaft = [line] if look is Look.STRONG else geometry.dashes(line)
    return Lines(look, [*shaft, geometry.arrowhead(line, 7)], 3.2 if look is Look.STRONG else 2.6)


def _moves(drawing: Drawing) -> Iterator[Layer]:
    for move in drawing.moves:
        start, end = (centre(drawing.side, cell) for cell in move)
        line = geometry.towards(start, end, CELL * 0.4), geometry.towards(start, end, CELL * 0.9)
        yield Lines(Look.ANSWER, [line, geometry.arrowhead(line, 10)], 3.5)


def _by_look(items: Iterable[tuple[Look, T]]) -> Iterable[tuple[Look, list[T]]]:
    grouped = defaultdict(list)
    for look, item in items:
        grouped[look].append(item)
    return grouped.items()
