"""The picture of a Killer's step, held against its sentences."""

import re
from functools import cache
from random import Random

import pytest

from service.puzzles.drawing import Look
from service.puzzles.frames import condensed, frames, pictured, scenes
from service.puzzles.sudoku.drawing import draw, draw_step
from service.puzzles.sudoku.generator import generate
from service.puzzles.sudoku.grid import CLASSIC
from service.puzzles.sudoku.hints import steps_to

ADDED_UP = re.compile(r"(?:wholly there to|cover them to|Cages that add up to) (\d+)")


@cache
def walked(seed):
    puzzle = generate("killer-hard", Random(seed))
    return puzzle.grid, frames(steps_to(puzzle.grid, puzzle.solution))


@pytest.fixture(params=[0, 1])
def walk(request):
    return walked(request.param)


def chosen(drawing):
    return [fence for fence in drawing.fences if fence.look is Look.CHOSEN]


def marked(drawing, *looks):
    return {(cell, digit) for cell, digit, look in drawing.candidates if look in looks}


def test_the_cages_that_a_step_names_or_adds_up_stand_out(walk):
    grid, every = walk
    added_up = named = 0
    for step in (frame.step for frame in every):
        cages = chosen(draw_step(grid, step))
        if total := ADDED_UP.search(str(step.text)):
            added_up += 1
            assert sum(int(cage.label) for cage in cages) == int(total[1])
        for cage in re.findall(r"the (\d+) cage at (r\dc\d)", str(step.text)):
            named += 1
            assert cage in [(each.label, CLASSIC.name_of(each.cells[0])) for each in cages]
        if step.technique.endswith("-single"):
            assert cages == []
    assert added_up
    assert named


def test_only_the_cells_that_a_step_is_about_show_their_candidates(walk):
    grid, every = walk
    step = next(each.step for each in every if each.step.technique == "cage-combinations")
    drawing = draw(grid, step.position, hint=step)
    assert set(drawing.candidates) == {each for each in step.candidates if each.cell in step.area}
    assert Look.AREA not in dict(drawing.key)  # The pattern covers all of it.


def test_steps_that_share_a_picture_on_paper_lose_none_of_their_marks(walk):
    grid, every = walk
    apart = scenes(every, 5)
    together = condensed(apart, 5)
    assert [frame for scene in together for frame in scene] == every
    assert len(together) < len(apart)
    for scene in (each for each in together if each[0].leads_on):
        shared = draw_step(grid, pictured(scene))
        alone = [draw(grid, frame.step.position, hint=frame.step) for frame in scene]
        for look in Look.STRUCK, Look.ANSWER:
            assert marked(shared, look) == set().union(*(marked(each, look) for each in alone))
        assert all(marked(each, *Look) <= marked(shared, *Look) for each in alone)
