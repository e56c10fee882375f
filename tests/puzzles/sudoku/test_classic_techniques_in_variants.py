import gc
import weakref
from dataclasses import replace
from random import Random

import pytest

from service.puzzles.sudoku.bits import bits, marks
from service.puzzles.sudoku.board import board_of
from service.puzzles.sudoku.digging import Site
from service.puzzles.sudoku.generator import WITH_DIAGONALS, generate
from service.puzzles.sudoku.grader import grade, grade_of, key_path, solving_path
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, MINI, grid_with, rules_of
from service.puzzles.sudoku.hints import hint
from service.puzzles.sudoku.ladder import TECHNIQUES, ladder_for
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.rules import Cage, Diagonal
from service.puzzles.sudoku.stepping import steps
from service.puzzles.sudoku.techniques.intersections import claiming, locked_out, pointing

JIGSAW = rules_of(
    f"{EMPTY * 81};regions="
    "000112222000311222004311125044311525443333555444433556777786566777886666778888886"
)
CAGES = tuple(Cage((cell, cell + 1, cell + 10), None) for cell in (2, 14, 20, 32, 42, 47, 59, 63))
RULES = {
    "jigsaw": JIGSAW,
    "diagonals": WITH_DIAGONALS,
    "one diagonal": replace(CLASSIC, diagonals=(Diagonal.RISING,)),
    "cages": replace(CLASSIC, cages=CAGES),
    "jigsaw with a diagonal": rules_of(
        f"{EMPTY * 81};diagonals=falling;regions="
        "001111111022131334002233334502226344500226374508866674558666774558677774558888874"
    ),
    "6x6 with diagonals": replace(MINI, diagonals=tuple(Diagonal)),
}


def dug(rules, seed):
    """As deep as one solution allows, so that the hardest techniques get their turn."""
    site = Site(rules, Random(seed))
    return site.grid(site.dig(site.enough_for_singles())), bits(site.solution)


def blank(rules):
    return Position.of(grid_with(EMPTY * 81, rules))


@pytest.mark.parametrize("name", RULES)
def test_no_technique_contradicts_the_solution(name):
    tried = set()
    for seed in range(6):
        grid, truth = dug(RULES[name], seed)
        stalls = [step.before for step in steps(Position.of(grid)) if step.rating > 2.3]
        for position in stalls[::3]:
            for technique in ladder_for(RULES[name]):
                for found in technique.find(position):
                    tried.add(technique.slug)
                    assert found.places is None or truth >> found.places & 1
                    assert found.removes & position.marks & ~truth == found.removes
                    assert not found.relies_on & position.marks
                    assert not RULES[name].jigsaw or "box" not in str(found.reason)
    assert {"pointing", "claiming", "alternating-chain"} <= tried


@pytest.mark.parametrize("rules", [CLASSIC, MINI, *RULES.values()])
def test_the_key_steps_give_the_grade_of_the_whole_path(rules):
    for seed in range(8):
        grid, _ = dug(rules, seed)
        whole, key = solving_path(grid, 4.4), key_path(grid, 4.4)
        assert (whole and grade_of(grid, whole)) == (key and grade_of(grid, key))
        assert (whole and whole[-1].after.digits) == (key and key[-1].after.digits)


@pytest.mark.parametrize("name", RULES)
def test_locked_out_is_all_that_pointing_and_claiming_remove(name):
    for seed in range(5):
        position, removed = Position.of(dug(RULES[name], seed)[0]).settled(), 0
        for found in (*pointing(position), *claiming(position)):
            removed |= found.removes
        assert locked_out(position) == removed


def test_a_diagonal_claims_a_digit_in_a_box():
    position = blank(WITH_DIAGONALS).remove(marks(bits(range(20, 81, 10)), 1 << 5))
    (found,) = claiming(position)
    assert str(found.reason).startswith("In the diagonal from r1c1, every place left for 5 lies")
    assert found.removes == marks(bits([1, 2, 9, 11, 18, 19]), 1 << 5)


def test_a_region_points_along_more_than_three_cells():
    """The last region has six cells in row 9, and three above."""
    position = blank(JIGSAW).remove(marks(bits([58, 66, 67]), 1 << 5))
    (found,) = pointing(position)
    assert found.removes == marks(bits([72, 73, 80]), 1 << 5)


@pytest.mark.parametrize(
    ("rules", "is_deadly"),
    [
        pytest.param(CLASSIC, True, id="classic"),
        pytest.param(WITH_DIAGONALS, False, id="one corner on a diagonal"),
        pytest.param(replace(CLASSIC, diagonals=(Diagonal.RISING,)), True, id="none on it"),
        pytest.param(JIGSAW, False, id="three regions"),
        pytest.param(replace(CLASSIC, cages=(Cage((3, 4), 9),)), False, id="one in a cage"),
        pytest.param(replace(CLASSIC, cages=(Cage((3, 4, 12), 9),)), True, id="two in a cage"),
    ],
)
def test_a_rectangle_is_deadly_only_if_no_rule_tells_its_two_fillings_apart(rules, is_deadly):
    """Its corners are r1c1, r1c4, r2c1 and r2c4, and only the last may be more than 1 or 2."""
    position = blank(rules).remove(marks(bits([0, 3, 9]), bits(range(3, 10))))
    removals = [found.removes for found in TECHNIQUES["unique-rectangle"].find(position)]
    assert removals == ([marks(1 << 12, bits([1, 2]))] if is_deadly else [])


def test_no_cache_keeps_old_boards_alive():
    random, boards = Random(1), []
    for _ in range(14):
        puzzle = generate("jigsaw", random)
        grade(puzzle.grid)
        hint(puzzle.grid, puzzle.solution, Position.of(puzzle.grid).settled().digits)
        boards.append(weakref.ref(board_of(rules_of(puzzle.grid))))
    board_of.cache_clear()
    gc.collect()
    assert sum(board() is not None for board in boards) <= 4
