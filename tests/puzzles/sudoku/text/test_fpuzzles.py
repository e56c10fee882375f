"""What one object of f-puzzles' JSON means."""

import json
from random import Random

import pytest

from service.puzzles.sudoku.grid import CLASSIC, digits_of, rules_of
from service.puzzles.sudoku.rules import Cage
from service.puzzles.sudoku.text import find_grids, read_grids
from service.puzzles.sudoku.text.fpuzzles.writing import as_json
from tests.support.own_puzzles import EASY, HARD_MINI, SOLUTION
from tests.support.set_puzzles import DIAGONAL, JIGSAW, KILLER
from tests.support.setters import saved

MIXED = JIGSAW.grid + ";diagonals=rising;cages=7:0+1"
GRIDS = [EASY, HARD_MINI, KILLER.grid, JIGSAW.grid, DIAGONAL.grid, MIXED]
LINE = [{"lines": [["R1C1", "R1C2"]]}]


def read(puzzle):
    [found] = find_grids(json.dumps(puzzle))
    return found


def with_cell(grid=EASY, **cell):
    puzzle = saved(grid)
    puzzle["grid"][0][0] = cell
    return puzzle


def with_cage(**cage):
    return saved(EASY, killercage=[{"cells": ["R1C1", "R1C2"]} | cage])


@pytest.mark.parametrize("grid", GRIDS)
def test_the_same_puzzle_has_the_same_grid_however_it_is_numbered_and_ordered(grid):
    assert read(saved(grid)).grid == grid


@pytest.mark.parametrize("grid", [*GRIDS, EASY + ";cages=:0+1"])
def test_what_is_written_reads_back_and_our_sentences_are_no_setters_text(grid):
    [found] = find_grids(as_json(grid, "A title"))
    assert (found.grid, found.setting.title, found.rules_text) == (grid, "A title", "")
    assert "solution" not in json.loads(as_json(grid, ""))


def test_the_plus_diagonal_rises():
    [diagonal] = rules_of(read(saved(EASY) | {"diagonal+": True}).grid).extra_units
    assert diagonal.cells[:2] == (8, 16)


def test_regions_that_are_the_boxes_are_a_classic():
    puzzle = saved(EASY)
    for cell in CLASSIC.cells:
        puzzle["grid"][cell // 9][cell % 9]["region"] = 8 - CLASSIC.box_of(cell)
    assert read(puzzle).grid == EASY


@pytest.mark.parametrize(
    "puzzle",
    [
        saved(EASY, thermometer=[], antiknight=False, negative=[], killercage=[], text=None),
        saved(EASY, highlightConflicts=True, disabledlogic=["contradictions"], size="9"),
        saved(EASY, solution=[int(digit) for digit in SOLUTION]),
        saved(EASY, solution=SOLUTION[:9] + "." * 72),
        saved(EASY, solution=[0] * 81),
        saved(EASY, cage=[{"cells": [], "value": "msgcorrect: Well done!"}]),
        with_cell(value=8, centerPencilMarks=[1, 8], highlight="#FFA0A0", c="#FFFFFF"),
        with_cell(given=True, givenPencilMarks=[]),
    ],
)
def test_what_changes_no_rule_is_passed_over(puzzle):
    assert read(puzzle).grid == EASY


@pytest.mark.parametrize(
    ("value", "total"), [("15", 15), (15, 15), (15.0, 15), (" 15", 15), ("", None), (None, None)]
)
def test_a_sum_is_a_number_a_string_or_missing(value, total):
    assert rules_of(read(with_cage(value=value)).grid).cages == (Cage((0, 1), total),)


def test_colours_that_only_show_the_regions_or_diagonals_are_no_rule():
    jigsaw, diagonal = saved(JIGSAW.grid), saved(DIAGONAL.grid)
    for cell, region in enumerate(rules_of(JIGSAW.grid).jigsaw):
        jigsaw["grid"][cell // 9][cell % 9]["c"] = f"#00000{region}"
    for row in range(9):
        diagonal["grid"][row][row]["c"] = diagonal["grid"][row][8 - row]["c"] = "#A8A8A8"
    assert (read(jigsaw).grid, read(diagonal).grid) == (JIGSAW.grid, DIAGONAL.grid)


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (saved(EASY, thermometer=LINE, antiknight=True), "uses “thermometer” and “antiknight”"),
        (saved(EASY, negative=["ratio"]), "“negative”"),
        (saved(EASY, renban=LINE, line=LINE), "uses “renban”, which"),
        (saved(EASY, cage=[{"cells": ["R1C1"], "value": "FOW"}]), "“fog”"),
        (saved(EASY) | {"\x1b[2J": 1}, "“U+001B[2J”"),
        (saved(EASY, line=LINE, cage=[{"cells": ["R1C1"], "value": "8"}]), "“line” and “cage”"),
        (with_cell(givenPencilMarks=[1, 8]), "“givenPencilMarks”"),
        (with_cell(c="#A8A8A8"), "coloured cells, such as r1c1"),
        (with_cell(region=None), "r1c1 has none"),
        (with_cell(region=1), "that of r1c1 has 10 cells"),
        (with_cell(value=10, given=True), "r1c1 cannot hold 10"),
        (with_cell(HARD_MINI, value=7, given=True), "from 1 to 6"),
        (with_cell("." * 81, value=1), "marked as “given”"),
        (with_cage(value="<12"), "marked “<12”, which is not a sum"),
        (with_cage(value=0), "not a sum"),
        (with_cage(value=True), "not a sum"),
        (with_cage(unique=False), "“killercage.unique”"),
        (with_cage(cells=["R1C10"]), "no cell r1c10"),
        (with_cage(cells=[]), "“killercage” is not as"),
        (with_cage(cells=[f"R{r}C{c}" for r in (1, 2) for c in range(1, 6)]), "has 10 cells"),
        (saved(EASY, killercage=[{"cells": ["R1C2", c]} for c in ("R1C1", "R1C3")]), "r1c2 is in"),
        (saved(EASY, size=16), "16×16"),
        (saved(EASY, size=6), "there are 9 rows"),
        (saved(EASY) | {"diagonal-": "no"}, "“diagonal-” is not as"),
        (saved(EASY, solution=SOLUTION[1] + SOLUTION[1:]), "does not fit the puzzle at r1c1"),
        (saved(DIAGONAL.grid, solution=SOLUTION), "does not fit"),
        ({"cells": [[{}]], "cages": []}, "SudokuPad's own JSON"),
    ],
)
def test_a_refusal_names_its_cause(puzzle, cause):
    found = read(puzzle)
    assert found.grid is None
    assert cause in str(found.refusal)


def test_a_wrong_solution_does_not_stop_solving():
    assert read_grids(json.dumps(saved(EASY, solution="1" * 81))) == [EASY]


def test_the_setters_words_are_plain_text():
    rules = "<b>Sums</b>\x1b[31m\x00\u202e\ud800\r\n\r\n\r\n  笼 {x} 👩\u200d🏫"
    assert read(saved(EASY, ruleset=rules)).rules_text == "<b>Sums</b>[31m\n\n笼 {x} 👩\u200d🏫"
    assert read(saved(EASY, ruleset="a" * 3000)).rules_text == "a" * 1999 + "…"
    note = {"cells": ["R1C1"], "value": "rules: In a cage"}
    assert read(saved(EASY, cage=[note])).rules_text == "In a cage"


def test_no_value_anywhere_crashes_the_reader():
    random = Random(1)
    values = [None, True, -1, 0, 3, 1e400, 2.5, "", "x", "²", [], [[]], [3], [{}], {}, {"a": []}]
    for _ in range(400):
        puzzle = saved(MIXED, title="", ruleset="", solution="", cage=[{"value": "title: A"}])
        holders = [puzzle, puzzle["grid"][0][1], puzzle["killercage"][0], puzzle["cage"][0]]
        holder = random.choice(holders)
        holder[random.choice(list(holder))] = random.choice(values)
        found = read(puzzle)
        assert str(found.refusal) if found.refusal else len(digits_of(found.grid)) == 81
