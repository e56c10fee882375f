"""The engine's variants, held against a solver that shares none of its code."""

from dataclasses import replace
from random import Random

import pytest

from harness.checking import second_opinion, wrong_steps
from harness.club import with_digit
from service.puzzles.sudoku.generator import generate
from service.puzzles.sudoku.grader import level_name
from service.puzzles.sudoku.grid import EMPTY, MINI, digits_of, grid_with, rules_of
from service.puzzles.sudoku.rules import Cage, Diagonal, Variant, in_order
from service.puzzles.sudoku.solver import solutions

LEVELS = [level_name(variant, each) for variant in Variant for each in ("easy", "medium", "hard")]
MANY = 40
# The two empty rows can be exchanged in each of three pairs of columns, independently.
EIGHT_WAYS = "123456" "456123" "231564" "564231" + EMPTY * 12  # fmt: skip


@pytest.fixture(scope="module", params=LEVELS)
def puzzles(request):
    random = Random(request.param)
    return [generate(request.param, random) for _ in range(2)]


def test_a_generated_puzzle_has_its_solution_and_no_other(puzzles):
    for puzzle in puzzles:
        assert second_opinion(puzzle.grid) == [puzzle.solution]


def test_no_step_removes_the_right_digit(puzzles):
    for puzzle in puzzles:
        verdicts = wrong_steps(puzzle.grid, puzzle.solution)
        assert len(verdicts) >= digits_of(puzzle.grid).count(EMPTY)
        assert not any(verdicts)


def test_a_wrong_digit_leaves_neither_solver_a_solution(puzzles):
    puzzle = puzzles[0]
    cell = puzzle.grid.index(EMPTY)
    wrong = with_digit(puzzle.grid, cell, "1" if puzzle.solution[cell] != "1" else "2")
    assert solutions(wrong) == second_opinion(wrong) == []


def test_steps_are_wrong_by_another_solution():
    puzzle = generate("diagonal-easy", Random(1))
    assert any(wrong_steps(puzzle.grid, puzzle.solution.translate(str.maketrans("12", "21"))))


@pytest.mark.parametrize(
    ("added", "count"),
    [
        ("", 8),
        (";cages=3:24", 4),
        (";cages=4:24+25", 2),
        (";cages=:24+27", 8),
        (";cages=:24+33", 0),
        (";cages=9:24+30", 8),
        (";cages=8:24+30", 0),
        (";diagonals=falling", 0),
    ],
)
def test_the_second_solver_counts_what_can_be_counted_by_hand(added, count):
    found = second_opinion(EIGHT_WAYS + added, MANY)
    assert len(found) == len(set(found)) == count


def setters_puzzle(random):
    """A 6×6 with any mix of rules and clues, which may well be ambiguous or impossible."""
    digits = list(generate("mini", random).solution)
    rules = MINI
    if random.random() < 0.5:
        # Two cells with the same digit can change regions, and the solution stays one.
        regions = [MINI.box_of(cell) for cell in MINI.cells]
        for digit in MINI.digits:
            one, other = random.sample([cell for cell in MINI.cells if digits[cell] == digit], 2)
            regions[one], regions[other] = regions[other], regions[one]
        rules = replace(rules, jigsaw=in_order(regions))
    if random.random() < 0.3:
        rules = replace(rules, diagonals=tuple(sorted(random.sample(list(Diagonal), 1))))
        digits = list(next(iter(second_opinion(grid_with(EMPTY * 36, rules), 1)), digits))
    free, cages = random.sample(MINI.cells, 36), []
    for _ in range(random.randrange(12)):
        cells = {digits[cell]: cell for cell in (free.pop() for _ in range(random.randint(1, 3)))}
        total = sum(map(int, cells))
        total = random.choices([total, None, total + 1], weights=[16, 3, 1])[0]
        cages.append(Cage(tuple(sorted(cells.values())), total))
    clues = set(random.sample(MINI.cells, random.randrange(12)))
    kept = "".join(digit if cell in clues else EMPTY for cell, digit in enumerate(digits))
    return grid_with(kept, replace(rules, cages=tuple(sorted(cages))))


def test_both_solvers_find_the_same_for_any_mix_of_rules():
    random, counts = Random(1), set()
    for _ in range(80):
        grid = setters_puzzle(random)
        ours, theirs = solutions(grid, MANY), second_opinion(grid, MANY)
        counts.add(min(len(theirs), 2))
        assert len(set(ours)) == len(ours) == len(theirs), grid
        assert len(theirs) == MANY or set(ours) == set(theirs), grid
        assert not any(rules_of(grid).clashes(each) for each in ours + theirs), grid
        if len(theirs) == 1:
            assert not any(wrong_steps(grid, theirs[0])), grid
    assert counts == {0, 1, 2}
