"""A drawing as shapes. All that the painters share is decided here, once."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt

from service.painting import fences, geometry, marks
from service.painting.geometry import centre
from service.painting.shapes import (
    CELL,
    Dashes,
    Glyphs,
    Layer,
    Line,
    Lines,
    Point,
    Segment,
    Sheet,
    Squares,
    by_look,
)
from service.puzzles.drawing import Drawing, Fence, Look

EDGE, LABEL_MARGIN = 3, 24
DIGIT_SIZE, FENCED_DIGIT_SIZE, TILE_DIGIT_SIZE, LABEL_SIZE = 40, 35, 28, 16
FENCED_DIGIT_DROP = 3
"""Away from a cage's sum."""
DISC = marks.WHOLE_CELL.disc
TILE = 55
STRIPE_WIDTH = 6
"""Wide and pale, so that it does not pass for a link."""


def lay_out(drawing: Drawing) -> Sheet:
    margin = LABEL_MARGIN if drawing.labels else EDGE
    ground = _tray if drawing.tiled else _grid
    parts = (
        ground,
        _stripes,
        _walls,
        _fences,
        _labels,
        marks.links,
        _digits,
        marks.candidates,
        _moves,
    )
    layers = [layer for part in parts for layer in part(drawing)]
    return Sheet(-margin, margin + CELL * drawing.side + EDGE, layers)


def marks_alone(drawing: Drawing) -> Sheet:
    """Its links and candidates, to lay over a grid that is already there."""
    return Sheet(0, CELL * drawing.side, [*marks.links(drawing), *marks.candidates(drawing)])


def sample(look: Look) -> Sheet:
    """One mark by itself, for the key of a drawing."""
    frame = list(pairwise([(-9, -9), (9, -9), (9, 9), (-9, 9), (-9, -9)]))
    layers: list[Layer]
    match look:
        case Look.USED | Look.DENIED | Look.STRUCK:
            layers = list(marks.candidates_of(look, [((0, 0), "5")]))
        case Look.STRONG | Look.WEAK:
            layers = [marks.link(look, [(x, 0) for x in (-10, -5, 0, 5, 10)])]
        case Look.HOME:
            layers = [_wall(look, frame)]
        case Look.CHOSEN:
            layers = [Lines(look, frame, 2.4)]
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


def _stripes(drawing: Drawing) -> Iterator[Layer]:
    """Each breaks off around whatever is written in its way."""
    if not drawing.stripes:
        return
    side, keypad, lines = drawing.side, marks.keypad_of(drawing), list[Line]()
    sums = [fences.label_box(side, fence) for fence in drawing.fences if fence.label]
    for stripe in drawing.stripes:
        cells = range(stripe.start, stripe.end + 1, (stripe.end - stripe.start) // (side - 1))
        written = [(centre(side, each.cell), 22.0) for each in drawing.digits if each.cell in cells]
        written += [
            (keypad.spot(side, cell, value), keypad.disc / 2 + 1)
            for cell, value, _ in drawing.candidates
            if cell in cells
        ]
        written += [(box.centre, (box.right - box.left) / 2 + 3) for box in sums]
        first, last = (centre(side, cell) for cell in stripe)
        to_corner = STRIPE_WIDTH / 2 - CELL / sqrt(2)
        ends = geometry.towards(first, last, to_corner), geometry.towards(last, first, to_corner)
        lines += geometry.between(*ends, written)
    yield Lines(Look.STRIPE, lines, STRIPE_WIDTH)


def _walls(drawing: Drawing) -> Iterator[Layer]:
    outlines = (
        (look, line)
        for cells, look in drawing.walls
        for line in geometry.outline(drawing.side, cells)
    )
    for look, lines in by_look(outlines):
        yield _wall(look, list(dict.fromkeys(lines)))


def _wall(look: Look, lines: Sequence[Line]) -> Lines:
    if look is Look.HOME:
        return Lines(look, [dash for line in lines for dash in geometry.dashes(line)], 1.6)
    return Lines(look, lines, 3.2 if look is Look.WALL else 4.8, cornered=look is Look.REGION)


def _fences(drawing: Drawing) -> Iterator[Layer]:
    def stretches(some: Sequence[Fence]) -> list[Segment]:
        return [line for fence in some for line in fences.stretches(drawing.side, fence)]

    # A solid fence covers its dashes, which are then alike in all drawings of a puzzle.
    if drawing.fences:
        yield Dashes(Look.CAGE, stretches(drawing.fences), 1.5, fences.PERIOD)
    for look, alike in by_look((fence.look, fence) for fence in drawing.fences):
        if look is not Look.CAGE:
            yield Lines(look, stretches(alike), 2.4, cornered=True)
        labels = [
            (fences.label_box(drawing.side, fence).centre, fence.label)
            for fence in alike
            if fence.label
        ]
        yield Glyphs(Look.SUM if look is Look.CAGE else look, labels, fences.LABEL_SIZE, bold=True)


def _labels(drawing: Drawing) -> Iterator[Layer]:
    texts: list[tuple[Point, str]] = []
    for index, (row, column) in enumerate(drawing.labels):
        along, beside = CELL * index + CELL // 2, -LABEL_MARGIN // 2 - 1
        texts += [((beside, along), row), ((along, beside), column)]
    if texts:
        yield Glyphs(Look.LABEL, texts, LABEL_SIZE)


def _digits(drawing: Drawing) -> Iterator[Layer]:
    size, drop = (FENCED_DIGIT_SIZE, FENCED_DIGIT_DROP) if drawing.fences else (DIGIT_SIZE, 0)
    size = TILE_DIGIT_SIZE if drawing.tiled else size

    def place(cell: int) -> Point:
        x, y = centre(drawing.side, cell)
        return x, y + drop

    for look, texts in by_look(
        (look, (place(cell), str(value))) for cell, value, look in drawing.digits
    ):
        yield Glyphs(look, texts, size, bold=look is Look.GIVEN)
        # Nothing is told by colour alone: not every player sees it, and not every printer has it.
        if look is Look.WRONG:
            below = [(x, y - drop + 21) for (x, y), _ in texts]
            yield Lines(look, [((x - 13, y), (x + 13, y)) for x, y in below], 3)


def _moves(drawing: Drawing) -> Iterator[Layer]:
    for move in drawing.moves:
        start, end = (centre(drawing.side, cell) for cell in move)
        line = geometry.towards(start, end, CELL * 0.4), geometry.towards(start, end, CELL * 0.9)
        yield Lines(Look.ANSWER, [line, geometry.arrowhead(line, 10)], 3.5)
