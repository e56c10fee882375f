import pytest

from harness.club import with_digit
from service.puzzles.sudoku.grid import EMPTY, clashes
from service.puzzles.sudoku.solver import solutions

PUZZLE = "3....4....46...15...21...7..796.....4..239..1.....194..9...54...31...59....3....7"


def completes(grid, solution):
    keeps_clues = all(clue in (EMPTY, digit) for clue, digit in zip(grid, solution, strict=True))
    return keeps_clues and EMPTY not in solution and not clashes(solution)


def test_a_proper_puzzle_has_one_solution():
    (solution,) = solutions(PUZZLE)
    assert completes(PUZZLE, solution)


def test_a_full_grid_is_its_own_solution():
    (solution,) = solutions(PUZZLE)
    assert solutions(solution) == [solution]


@pytest.mark.parametrize("grid", [EMPTY * 81, EMPTY * 36])
@pytest.mark.parametrize("limit", [1, 2, 50])
def test_the_search_stops_at_the_limit(grid, limit):
    found = solutions(grid, limit)
    assert len(set(found)) == limit
    assert all(completes(grid, solution) for solution in found)


def test_every_solution_is_found_once():
    # The two empty rows can be exchanged in each of three pairs of columns, independently.
    grid = "123456" "456123" "231564" "564231" + EMPTY * 12  # fmt: skip
    found = solutions(grid, limit=100)
    assert len(found) == len(set(found)) == 8


@pytest.mark.parametrize(
    "cell", [pytest.param(8, id="row"), pytest.param(72, id="column"), pytest.param(20, id="box")]
)
def test_clashing_clues_have_no_solution(cell):
    assert solutions(with_digit("3" + EMPTY * 80, cell, "3")) == []


def test_a_wrong_digit_that_clashes_with_nothing_leaves_no_solution():
    grid = with_digit(PUZZLE, 1, "5")
    assert not clashes(grid)
    assert solutions(grid) == []
