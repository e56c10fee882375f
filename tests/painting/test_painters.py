"""All three painters show all of a drawing."""

import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from importlib.resources import files
from io import BytesIO
from random import Random
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor
from pypdf import PdfReader

from service.club.core.identity import Identity
from service.painting import geometry, png, svg
from service.painting.palette import COLOURS
from service.paper.pages import Pages
from service.puzzles.catalogue import KIND_OF
from service.puzzles.drawing import Look
from service.puzzles.sudoku.drawing import draw
from service.puzzles.sudoku.hints import hint_for_step
from service.puzzles.sudoku.ladder import TECHNIQUES
from service.text.phrases import ENGLISH, Phrase
from service.web.examples import example_of
from tests.support.odd_puzzle import BLANK, ODD


def chain():
    example = example_of(TECHNIQUES["grouped-turbot-fish"])
    step = hint_for_step(example, example.before.marks)
    return draw(step.position, step.position, hint=step)


def stage():
    kind = KIND_OF["5x5"]
    puzzle = kind.generate("5x5", Random(1))
    return kind.draw_step(puzzle.grid, kind.walkthrough(puzzle)[3])


def variant():
    return draw(ODD, "9" + BLANK[1:])


@pytest.fixture(params=[chain, stage, variant])
def drawing(request):
    return request.param()


def looks_in(drawing):
    parts = drawing.digits + drawing.candidates + drawing.shading + drawing.walls + drawing.links
    striped = [Look.STRIPE] if drawing.stripes else []
    return {*(part.look for part in parts + drawing.fences), *striped}


def characters_in(drawing):
    values = (str(each.value) for each in drawing.digits + drawing.candidates)
    sums = (fence.label for fence in drawing.fences)
    return Counter("".join([*values, *sums, *map("".join, drawing.labels)]))


def test_on_a_page(drawing):
    root = ElementTree.fromstring(svg.paint(drawing, ENGLISH))
    styles = files("service.web").joinpath("static/css/diagram.css").read_text()
    assert Counter("".join(root.itertext())) == characters_in(drawing)
    assert looks_in(drawing) <= {layer.get("class") for layer in root}
    in_ink = {Look.GIVEN, Look.WALL, Look.REGION, Look.HOME}
    assert looks_in(drawing) - in_ink <= set(re.findall(r"\.(\w+)", styles))
    assert root.get("aria-label").startswith(str(drawing.description))


def test_on_paper(drawing):
    pages = Pages(Phrase(""), "en", Identity())
    pages.draw(drawing, 0, 500, 500)
    (page,) = PdfReader(BytesIO(pages.finish())).pages
    written = "".join(page.extract_text().partition("puzzleday")[0].split())
    operations = page.get_contents().operations
    used = {tuple(round(level * 255) for level in rgb) for rgb, does in operations if does == b"rg"}
    assert Counter(written) == characters_in(drawing)
    assert {ImageColor.getrgb(COLOURS[look]) for look in looks_in(drawing)} <= used


def test_in_a_chat(drawing):
    def colours(drawing):
        image = Image.open(BytesIO(png.paint(drawing))).convert("RGB")
        return {colour: count for count, colour in image.getcolors()}

    whole = colours(drawing)
    assert {ImageColor.getrgb(COLOURS[look]) for look in looks_in(drawing)} <= set(whole)
    for part in "candidates", "links", "moves", "walls", "fences", "stripes":
        if getattr(drawing, part):
            assert colours(replace(drawing, **{part: ()})) != whole


def test_a_board_with_every_note_in_every_cell_is_a_small_photo():
    empty = "." * 81
    assert len(png.paint(draw(empty, empty, notes=["123456789"] * 81, focus=range(9)))) < 60_000


def test_every_look_has_a_colour():
    assert set(COLOURS) == set(Look)


def test_a_wall_runs_around_cells_of_any_shape():
    corner = {tuple(line) for line in geometry.outline(2, (0, 1, 2))}
    assert corner == {
        *(((0, 0), (120, 0)), ((60, 60), (120, 60)), ((0, 120), (60, 120))),
        *(((0, 0), (0, 120)), ((60, 60), (60, 120)), ((120, 0), (120, 60))),
    }


def test_neither_the_bot_nor_the_web_loads_reportlab_before_it_prints():
    script = "import sys, bot.run, service.app, service.cli; print('reportlab' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
