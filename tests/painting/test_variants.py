"""Cages, regions and diagonals, from a puzzle's rules to what is painted."""

from collections import Counter
from dataclasses import replace
from io import BytesIO
from itertools import product
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

from service.painting import fences, png, svg
from service.painting.layout import lay_out, marks_alone
from service.painting.palette import COLOURS
from service.painting.shapes import CELL, Glyphs, Lines, Squares
from service.puzzles.drawing import Digit, End, Fence, Link, Look
from service.puzzles.sudoku.drawing import draw
from service.puzzles.sudoku.grid import CLASSIC, grid_with, rules_of
from service.puzzles.sudoku.rules import Cage
from service.text.phrases import ENGLISH
from tests.support.odd_puzzle import BLANK, ODD, RING, SCATTERED

ALL_CAGED = grid_with(BLANK, replace(CLASSIC, cages=tuple(Cage((n,), 10) for n in CLASSIC.cells)))


def lines_of(sheet, *looks):
    layers = (each for each in sheet.layers if isinstance(each, Lines) and each.look in looks)
    return [line for layer in layers for line in layer.lines]


def points_along(line, count=200):
    (x, y), (far_x, far_y) = line
    return [(x + (far_x - x) * n / count, y + (far_y - y) * n / count) for n in range(count + 1)]


def cell_at(point):
    return int(point[1] // CELL) * 9 + int(point[0] // CELL)


@pytest.mark.parametrize("seed", range(20))
def test_a_fence_of_any_shape_is_closed_and_stays_inside_with_a_dash_at_each_corner(seed):
    cells = tuple(sorted(Random(seed).sample([9 * r + c for r in range(4) for c in range(4)], 9)))
    lines = fences.stretches(9, Fence(cells, "", Look.CAGE))
    corners = Counter((round(x, 3), round(y, 3)) for line in lines for x, y in line)
    assert set(corners.values()) == {2}
    assert {cell_at(point) for line in lines for point in points_along(line)} == set(cells)
    for line in lines:
        assert dist(*line) / fences.PERIOD == pytest.approx(round(dist(*line) / fences.PERIOD))


@pytest.mark.parametrize("label", ["7", "45", "12A"])
def test_a_sum_stands_on_a_gap_in_its_first_cell(label):
    fence = Fence(RING.cells, label, Look.CAGE)
    box, lines = fences.label_box(9, fence), fences.stretches(9, fence)
    assert cell_at(box[:2]) == cell_at(box[2:]) == RING.cells[0]
    assert not any(box.holds(point) for line in lines for point in points_along(line))
    assert len(lines) == 8


def test_the_pieces_of_a_scattered_cage_share_a_letter():
    labels = {fence.cells: fence.label for fence in draw(ODD, BLANK).fences}
    assert labels == {
        RING.cells: "40",
        (10,): "5",
        (63, 64, 73): "7",
        (43, 44): "",
        (4, 5): "12A",
        (15,): "A",
        (26,): "A",
    }


def test_the_selected_cage_and_a_broken_one_stand_out():
    progress = BLANK[:63] + "89" + BLANK[65:]
    drawing = draw(ODD, progress, selected=26, faults=rules_of(ODD).clashes(progress))
    looks = {cell: fence.look for fence in drawing.fences for cell in fence.cells}
    assert {cell: look for cell, look in looks.items() if look is not Look.CAGE} == {
        **dict.fromkeys(SCATTERED.cells, Look.CHOSEN),
        **dict.fromkeys((63, 64, 73), Look.WRONG),
    }
    assert {fence.look for fence in draw(ODD, progress).fences} == {Look.CAGE}


def test_candidates_keep_clear_of_sums_and_fences():
    candidates = tuple(Digit(0, value, Look.USED) for value in range(1, 10))
    drawing = replace(draw(ALL_CAGED, BLANK), candidates=candidates)
    (discs,) = (each for each in marks_alone(drawing).layers if isinstance(each, Squares))
    fence, radius = drawing.fences[0], discs.size / 2
    line = [point for each in fences.stretches(9, fence) for point in points_along(each)]
    assert min(y for _, y in discs.centres) - radius > fences.label_box(9, fence).bottom - 0.5
    assert min(dist(*pair) for pair in product(discs.centres, line)) >= radius


def test_no_link_runs_through_a_sum():
    random, plain = Random(1), draw(ALL_CAGED, BLANK)
    ends = [End((cell,), random.randint(1, 9)) for cell in random.sample(CLASSIC.cells, 40)]
    links = tuple(Link(*ends[n : n + 2], Look.STRONG) for n in range(0, 40, 2))
    lines = lines_of(marks_alone(replace(plain, links=links)), Look.STRONG)
    shafts = [point for line in lines if len(line) != 3 for point in line]
    boxes = [fences.label_box(9, fence) for fence in plain.fences]
    assert len(shafts) > 500
    assert not any(box.holds(point) for box, point in product(boxes, shafts))


def test_a_diagonal_runs_from_corner_to_corner_around_what_is_written():
    grid = "." * 40 + "5" + "." * 40 + ";diagonals=falling"
    sheet = lay_out(draw(grid, grid[:81], notes=[""] + ["159"] * 30))
    points = [point for line in lines_of(sheet, Look.STRIPE) for point in points_along(line)]
    written = [at for each in sheet.layers if isinstance(each, Glyphs) for at, _ in each.texts]
    assert all(x == pytest.approx(y) for x, y in points)
    assert (min(points)[0], max(points)[0]) == pytest.approx((0, 9 * CELL), abs=3)
    assert min(dist(*pair) for pair in product(points, written)) > 9


def test_nothing_hides_a_regions_wall_or_passes_for_one():
    drawing = draw(ODD, BLANK, selected=40, focus=CLASSIC.boxes[4].cells)
    assert drawing.walls == tuple((each.cells, Look.REGION) for each in rules_of(ODD).regions)


def test_the_rules_are_told_to_those_who_cannot_see_them():
    told = ElementTree.fromstring(svg.paint(draw(ODD, BLANK), ENGLISH)).get("aria-label")
    assert "a letter each: A A A A B B C C C; A A A B B B C C C; A A B B B B C C C; D" in told
    assert "A diagonal runs from r1c1 to r9c9. A diagonal runs from r1c9 to r9c1." in told
    assert "Cage of 12: r1c5 r1c6 r2c7 r3c9." in told
    assert "Cage with no sum: r5c8 r5c9." in told


def test_a_photo_has_dashes_where_a_fence_runs():
    drawing = draw(grid_with(BLANK, replace(CLASSIC, cages=(Cage((10, 11), None),))), BLANK)
    image = Image.open(BytesIO(png.paint(drawing))).convert("RGB")
    photo, ink = png.Photo(lay_out(drawing)), ImageColor.getrgb(COLOURS[Look.CAGE])
    for line in fences.stretches(9, drawing.fences[0]):
        halves = points_along(line, round(2 * dist(*line) / fences.PERIOD))
        pixels = [tuple(int(photo.origin + n * photo.scale) for n in each) for each in halves]
        assert [image.getpixel(each) == ink for each in pixels] == [
            n % 2 == 0 for n in range(len(pixels))
        ]


def test_a_series_shows_what_its_pictures_would_alone_and_writes_the_cages_once():
    drawings = [draw(ODD, "123"[:count].ljust(81, ".")) for count in range(4)]
    series = svg.Series(ENGLISH)
    written = "".join(map(series.paint, drawings))
    page = ElementTree.fromstring(f"<div>{written}</div>")

    def layer(element):
        name = element.get("href", "")[1:] or element.get("id")
        return ElementTree.tostring(page.find(f".//*[@id='{name}']")[0] if name else element)

    for shared, drawing in zip(page.findall("svg"), drawings, strict=True):
        alone = ElementTree.fromstring(svg.paint(drawing, ENGLISH))
        assert [*map(layer, shared)] == [*map(ElementTree.tostring, alone)]
        assert "Cage of 40" in page.find(f"*[@id='{shared.get('aria-describedby')}']").text
    assert (written.count("dasharray"), written.count("Cage of 40")) == (1, 1)
