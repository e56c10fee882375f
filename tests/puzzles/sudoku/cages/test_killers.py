from dataclasses import replace
from functools import cache
from random import Random

import pytest

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.cages import solver
from service.puzzles.sudoku.generator import generate
from service.puzzles.sudoku.grader import grade
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, digits_of, grid_with, rules_of
from service.puzzles.sudoku.rules import Cage
from service.puzzles.sudoku.solver import solutions

RATINGS = {"killer-easy": (1.0, 2.4), "killer": (2.5, 3.0), "killer-hard": (3.1, 4.4)}


@cache
def several(level):
    random = Random(level)
    return [generate(level, random) for _ in range(5)]


def is_connected(cells):
    reached = [cells[0]]
    for cell in reached:
        reached += set(CLASSIC.neighbours[cell]).intersection(cells).difference(reached)
    return len(reached) == len(cells)


@pytest.mark.parametrize("level", RATINGS)
def test_its_hardest_step_is_of_its_level(level):
    lowest, highest = RATINGS[level]
    for puzzle in several(level):
        graded = grade(puzzle.grid)
        assert (graded.level, graded.rating) == (level, puzzle.rating)
        assert lowest <= puzzle.rating <= highest


@pytest.mark.parametrize("level", RATINGS)
def test_its_cages_look_set_by_a_person(level):
    for puzzle in several(level):
        cages = rules_of(puzzle.grid).cages
        sizes = [len(cage.cells) for cage in cages]
        assert sorted(cell for cage in cages for cell in cage.cells) == list(CLASSIC.cells)
        assert set(sizes) <= {2, 3, 4, 5}
        assert 2 * sizes.count(2) <= len(sizes)
        for cells, total in cages:
            digits = {int(puzzle.solution[cell]) for cell in cells}
            assert (is_connected(cells), len(digits), sum(digits)) == (True, len(cells), total)


@pytest.mark.parametrize("level", RATINGS)
def test_only_an_easy_one_has_givens(level):
    for puzzle in several(level):
        assert (digits_of(puzzle.grid) == EMPTY * 81) == (level != "killer-easy")
        assert len(solutions(digits_of(puzzle.grid))) == 2


def test_a_wrong_sum_leaves_no_solution():
    rules = rules_of(several("killer")[0].grid)
    first, *others = rules.cages
    wrong = replace(rules, cages=(first._replace(sum=first.sum + 1), *others))
    assert solutions(grid_with(EMPTY * 81, wrong)) == []


def test_a_cage_without_a_sum_still_keeps_its_digits_apart():
    solution = several("killer")[0].solution
    twin = solution.index(solution[0], 1)
    rules = replace(CLASSIC, cages=(Cage((0, twin), None),))
    assert solutions(grid_with(EMPTY + solution[1:], rules)) == []


def test_a_search_that_goes_on_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(solver, "MOST_GUESSES", 5)
    with pytest.raises(Refusal, match="gave up"):
        solutions(grid_with(EMPTY * 81, replace(CLASSIC, cages=(Cage((0, 1), 9),))))
