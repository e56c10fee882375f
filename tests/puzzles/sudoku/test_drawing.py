"""A step's picture is held against its own sentences, as a reader would hold it."""

import re
from itertools import product
from random import Random

import pytest

from service.puzzles.drawing import Look
from service.puzzles.sudoku.bits import cell_of, digit_of, members
from service.puzzles.sudoku.drawing import draw, draw_step
from service.puzzles.sudoku.generator import generate
from service.puzzles.sudoku.grid import CLASSIC, EMPTY
from service.puzzles.sudoku.hints import check, hint, hint_for_step, walkthrough
from service.puzzles.sudoku.ladder import TECHNIQUES
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.solver import solutions
from service.puzzles.sudoku.techniques.step import Step
from service.web.examples import GRIDS

MORE = r"(?:(?:, | and | or ){0})*"
TERMS = {
    name: f"(?P<{name}>{one}{MORE.format(one)})"
    for name, one in {
        "cells": r"r\dc\d",
        "digits": r"\d",
        "units": r"(?:row|column|box) \d",
        "within": r"(?:row|column|box) \d",
    }.items()
}
NAMING = (
    "(?:If|Then) {cells} is not {digits}",
    r"(?:If|Then) {cells} is not \d, (?:so )?it is {digits}",
    "{digits} (?:is|is not|must be) in {cells}",
    r"{digits} is not in [^.]* has it in {cells}",
    "If {cells} held only {digits}",
    "Only {cells} can prevent that, by being something other than {digits}",
    "Only {cells} can prevent that. One of them is the {digits}",
)
ALL_OF_THE_CELLS = (
    "The candidates of {cells} are {digits}",
    r"{cells} \({digits}\)",
    "{cells} can hold only {digits}",
    r"and {cells} is {digits}\.",
)
ALL_OF_THE_DIGITS = (
    "In {units}, every place left for {digits} lies in {within}",
    "In {units}, the digits {digits} fit only in {cells}",
)


def said(step, *patterns):
    """The cells, digits and units of each such remark in its text."""
    for pattern in patterns:
        for match in re.finditer(pattern.format(**TERMS), str(step.text)):
            words = dict.fromkeys(TERMS, "") | match.groupdict()
            yield (
                cells_named(words["cells"] + words["within"]),
                set(map(int, re.findall(r"\d", words["digits"]))),
                cells_named(words["units"]),
            )


def cells_named(words):
    units = (unit for unit in CLASSIC.units if f"{unit.kind} {unit.number}" in words)
    single = {cell for cell in CLASSIC.cells if CLASSIC.name_of(cell) in words}
    return single.union(*(unit.cells for unit in units))


def shown(drawing, *looks):
    return {(cell, digit) for cell, digit, look in drawing.candidates if look in (looks or Look)}


def assert_bears_out_its_words(clues, step):
    drawing = draw(clues, step.position, hint=step)
    every = shown(drawing)
    marked = every - shown(drawing, Look.CANDIDATE)
    named = {each for cells, digits, _ in said(step, *NAMING) for each in product(cells, digits)}
    for cells, digits, _ in said(step, *ALL_OF_THE_CELLS):
        theirs = {(cell, digit) for cell, digit in every if cell in cells}
        assert {digit for _, digit in theirs} == digits
        named |= theirs
    for cells, digits, units in said(step, *ALL_OF_THE_DIGITS):
        theirs = {(cell, digit) for cell, digit in every if cell in units and digit in digits}
        assert {cell for cell, _ in theirs} <= cells
        named |= theirs
    ruled_out = said(step, "rules out {digits} in {cells}")
    struck = {each for cells, digits, _ in ruled_out for each in product(cells, digits)}
    assert struck == shown(drawing, Look.STRUCK)
    assert named <= marked
    assert bool(struck) != bool(shown(drawing, Look.ANSWER))
    assert named or step.targets or step.technique == "bug-plus-more"
    assert drawing.links == step.links
    for link in drawing.links:
        assert_holds(link, every, marked)


def assert_holds(link, every, marked):
    start, end = ({(cell, each.value) for cell in each.cells} for each in link[:2])
    both = start | end
    assert both <= marked
    if link.look is Look.WEAK:
        for (cell, digit), (other, its_digit) in product(start, end):
            assert cell == other or (digit == its_digit and other in CLASSIC.peers[cell])
    else:
        in_a_unit = (product(unit.cells, [link.start.value]) for unit in CLASSIC.units)
        in_the_cell = product(link.start.cells, range(1, 10))
        assert both in [every.intersection(each) for each in (in_the_cell, *in_a_unit)]


@pytest.mark.parametrize("slug", [slug for slug, each in TECHNIQUES.items() if not each.only_in])
def test_every_technique_shows_what_it_says(slug):
    position, technique = Position.of(GRIDS[slug]), TECHNIQUES[slug]
    for found in technique.find(position):
        step = hint_for_step(Step(position, technique, found), position.marks)
        assert_bears_out_its_words(position.digits, step)
        assert len(step.links) >= str(step.text).count("Then ") * 2


@pytest.mark.parametrize(("level", "seed"), [*product(["hard", "expert"], range(4))])
def test_each_step_of_a_hint_has_just_the_candidates_that_the_ones_before_have_left(level, seed):
    grid = generate(level, Random(seed)).grid
    harder = [given for given in walkthrough(grid) if given.steps]
    assert harder
    for given in harder:
        left = {
            (cell_of(each), digit_of(each)) for each in members(Position.of(given.position).marks)
        }
        whole = draw(grid, given.position, hint=given)
        assert shown(whole) == left
        for step in given.steps:
            assert_bears_out_its_words(grid, step)
            drawing = draw(grid, step.position, hint=step)
            assert shown(drawing) == left
            assert shown(drawing, Look.STRUCK) <= shown(whole, Look.STRUCK)
            assert shown(whole, Look.CANDIDATE) & left <= shown(drawing, Look.CANDIDATE)
            left -= shown(drawing, Look.STRUCK)


def test_a_step_that_thinks_back_is_drawn_as_the_grid_was_then():
    grid = "3....4....46...15...21...7..796.....4..239..1.....194..9...54...31...59....3....7"
    progress = "31...4..9.469..15.9.21...74179648..54..2397.1..357194..9..154...314..59.5.439..17"
    steps = hint(grid, *solutions(grid), progress).steps
    (recalled,) = (step for step in steps if "Think back" in str(step.text))
    assert_bears_out_its_words(grid, recalled)
    assert all(then in (EMPTY, now) for then, now in zip(recalled.position, progress, strict=True))
    assert recalled.position != progress


def cells_that_look(drawing, look):
    return {cell for patch in drawing.shading if patch.look is look for cell in patch.cells}


def test_a_selection_shows_its_box_and_its_digit_until_a_hint_needs_the_colours():
    grid = GRIDS["hidden-single"]
    given = hint(grid, *solutions(grid), grid)
    plain, hinted = (
        draw(grid, grid, selected=0, focus=CLASSIC.boxes[0].cells, hint=each)
        for each in (None, given)
    )
    assert cells_that_look(plain, Look.NEARBY) == set(CLASSIC.boxes[0].cells)
    assert {grid[cell] for cell in cells_that_look(plain, Look.ALIKE)} == {grid[0]}
    assert not cells_that_look(hinted, Look.NEARBY) | cells_that_look(hinted, Look.ALIKE)
    assert cells_that_look(hinted, Look.SELECTED) == {0}


def test_notes_stay_under_a_single_and_give_way_to_a_harder_hint():
    for slug, kept in ("hidden-single", {(1, 5), (1, 7)}), ("x-wing", set()):
        grid = GRIDS[slug]
        drawing = draw(grid, grid, notes=["", "775"], hint=hint(grid, *solutions(grid), grid))
        assert shown(drawing, Look.NOTE) == kept


def test_only_a_walkthrough_writes_the_digit_in():
    grid = GRIDS["hidden-single"]
    (solution,) = solutions(grid)
    given = hint(grid, solution, grid)
    (cell,) = given.targets
    assert (cell, int(solution[cell]), Look.ENTERED) in draw_step(grid, given).digits
    assert cell not in {digit.cell for digit in draw(grid, grid, hint=given).digits}


def test_a_wrong_entry_is_marked_and_its_right_digit_is_not_shown():
    grid = GRIDS["hidden-single"]
    progress = "19" + grid[2:]
    drawing = draw(grid, progress, hint=check(grid, *solutions(grid), progress))
    assert (1, 9, Look.WRONG) in drawing.digits
    assert (cells_that_look(drawing, Look.FAULT), drawing.candidates) == ({1}, ())
