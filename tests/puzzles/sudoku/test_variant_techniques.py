from dataclasses import replace
from random import Random

import pytest

from service.puzzles.drawing import Look
from service.puzzles.sudoku.bits import bits, cell_of, digit_of, members
from service.puzzles.sudoku.cages.sums import choices_in
from service.puzzles.sudoku.cover import clues_of
from service.puzzles.sudoku.generator import generate
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, grid_with, rules_of
from service.puzzles.sudoku.hints import reasoning, steps_to
from service.puzzles.sudoku.ladder import VARIANT_LADDER, ladder_for
from service.puzzles.sudoku.lessons import lesson
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.rules import Cage
from service.web.examples import example_of

WORDS = {
    "last-in-cage": ("In the 20 cage at r1c1, only r1c2 is empty, and the sum needs 4 there."),
    "rule-of-45": (
        "The digits in box 9 add up to 45, and the cages that lie wholly there to 38. That leaves"
        " 7 for r7c8."
    ),
    "cage-combinations": (
        "In the 19 cage at r1c9, the digits can only be 3+7+9 or 4+6+9. That rules out 2 in r1c9 "
        "and r2c9. That rules out 5 in r2c9 and r3c9."
    ),
    "required-digit": (
        "In the 13 cage at r5c7, the digits can only be 2+4+7 or 3+4+6. So the cage must hold 4, "
        "in r5c7 or r6c7. That rules out 4 in r1c7, r5c8, r6c8, r6c9 and r9c7."
    ),
    "law-of-leftovers": (
        "Compare column 8 and column 9 with the regions that lie mostly there. Those leave out "
        "r3c8 and r4c8, and stick out at r1c7 and r6c7, so these two sides hold the same digits. "
        "There can be no 8 in r1c7 or r6c7. That rules out 8 in r4c8."
    ),
    "innies-and-outies": (
        "The digits in box 9 add up to 45, and the cages that lie wholly there to 40. That leaves"
        " 5 for r7c8 and r7c9. So r7c8 and r7c9 can only be 2+3. That rules out 1 in r7c8 and "
        "r7c9. That rules out 5, 7, 8 and 9 in r7c8."
    ),
    "common-peer": (
        "In column 5, 5 is in r1c5 or r5c5, so no cell that sees all of those can be 5. That "
        "rules out 5 in r1c1 and r1c9."
    ),
    "confined-digit": (
        "In row 6, every place left for 4 lies in the 20 cage at r6c2, which must therefore hold "
        "it. In the 20 cage at r6c2, the digits can only be 4+7+9. That rules out 5 in r6c2, r6c3"
        " and r6c4. That rules out 6 in r6c2 and r6c4."
    ),
    "cage-blocker": (
        "In the 9 cage at r5c5, the digits can only be 1+8, 2+7, 3+6 or 4+5. But 1+8 would leave "
        "nothing for r1c5 and r2c5, which can only be 1+9 or 2+8. That rules out 1 and 8 in r5c5 "
        "and r6c5."
    ),
    "innies-less-outies": (
        "The digits in box 9 add up to 45. Cages that add up to 48 cover all that except r7c8, "
        "and stick out at r6c9. That means r6c9 = r7c8 + 3. With 1 in r7c8, the other cells' "
        "candidates cannot complete the sum. With 7 in r6c9, the other cells' candidates cannot "
        "complete the sum. That rules out 1 in r7c8. That rules out 7 in r6c9."
    ),
}


@pytest.mark.parametrize("technique", VARIANT_LADDER, ids=lambda each: each.slug)
def test_a_technique_says_why(technique):
    assert str(reasoning(example_of(technique))) == WORDS[technique.slug]


def test_a_puzzle_gets_only_the_techniques_of_its_rules():
    def added(level):
        ladder = ladder_for(rules_of(generate(level, Random(1)).grid))
        return {each.slug for each in ladder if each.only_in}

    assert added("easy") == set()
    assert added("diagonal") == {"common-peer"}
    assert added("jigsaw") == {"common-peer", "law-of-leftovers"}
    assert added("killer-easy") == set(WORDS) - {"law-of-leftovers"}


def with_odd_cages(rules, solution, random):
    """As a setter may draw them: of any size, in pieces, with no sum, and not everywhere."""
    free, cages = list(rules.cells), []
    while len(free) > 6:
        near = free[: random.choice((4, 12, 20))]
        drawn = random.sample(near, min(len(near), random.choice((1, 2, 2, 3, 3, 4, 7))))
        cells = sorted({solution[cell]: cell for cell in drawn}.values())
        free = [cell for cell in free if cell not in cells]
        total = sum(int(solution[cell]) for cell in cells)
        cages.append(Cage(tuple(cells), None if random.random() < 0.1 else total))
    return replace(rules, cages=tuple(sorted(cages)))


def test_no_find_contradicts_a_solution_whatever_the_rules():
    random, found = Random(1), set()
    for level in ("mini", "easy", "jigsaw-easy", "diagonal-easy") * 6:
        puzzle = generate(level, random)
        rules = with_odd_cages(rules_of(puzzle.grid), puzzle.solution, random)
        truth = bits(clues_of(puzzle.solution))
        digits = "".join(each if random.random() < 0.25 else EMPTY for each in puzzle.solution)
        position = Position.of(grid_with(digits, rules))
        for _ in range(3):
            for technique in set(VARIANT_LADDER) & set(ladder_for(rules)):
                for each in technique.find(position):
                    found.add(technique.slug)
                    assert not each.removes & (truth | ~position.marks)
                    assert each.removes if each.places is None else truth >> each.places & 1
                    assert not each.relies_on & position.marks
                    assert str(each.reason).endswith(".")
            false = members(position.marks & ~truth)
            position = position.remove(bits(random.sample(false, len(false) // 2)))
    assert found == set(WORDS)


@pytest.mark.parametrize("level", ["killer", "killer-hard", "jigsaw-hard"])
def test_each_step_of_a_hint_follows_from_what_the_ones_before_have_told(level):
    puzzle, argued = generate(level, Random(2)), 0
    for given in steps_to(puzzle.grid, puzzle.solution):
        position = Position.of(puzzle.grid, given.position)
        told = lesson(puzzle.grid, given.position).steps
        for step, shown in zip(told, given.steps, strict=False):
            found = step.deduction
            assert not found.relies_on & position.marks
            assert not found.removes & ~position.marks
            struck = {
                (cell, digit) for cell, digit, look in shown.candidates if look is Look.STRUCK
            }
            assert struck == {(cell_of(each), digit_of(each)) for each in members(found.removes)}
            if found.argument:
                argued += 1
                assert not found.removes & ~found.argument.refutes(choices_in(position))
            position = position.remove(found.removes)
    assert argued


def test_a_hint_leaves_out_the_pencil_work_that_its_digit_does_not_need():
    cages = (Cage((0, 1), 3), Cage((40, 41), 17), Cage((79, 80), 4))
    clues = EMPTY * 27 + "1" + EMPTY * 53
    grid = grid_with(clues, replace(CLASSIC, cages=cages))
    told = lesson(grid, clues)
    assert [str(reasoning(step)) for step in told.steps] == [
        "In the 3 cage at r1c1, the digits can only be 1+2. "
        "That rules out 3, 4, 5, 6, 7, 8 and 9 in r1c1 and r1c2.",
        "The only digit left for r1c1 is 2.",
    ]
