from pathlib import Path
from random import Random

import pytest

from service.puzzles.sudoku.bits import bits, cell_of, digit_of, marks, members
from service.puzzles.sudoku.cover import clues_of
from service.puzzles.sudoku.digging import Site
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, MINI
from service.puzzles.sudoku.ladder import CLASSIC_LADDER, LADDER, TECHNIQUES
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.solver import solutions
from service.puzzles.sudoku.stepping import finishes, next_step, steps

_, *LINES = Path(__file__).with_name("technique_examples.txt").read_text().splitlines()
EXAMPLES = {slug: rest for slug, *rest in (line.split(maxsplit=3) for line in LINES)}


def outcome(deduction):
    """`r1c2=3` for a digit placed, and `r1c2-3` for each candidate removed."""
    if deduction.places is not None:
        return f"{CLASSIC.name_of(cell_of(deduction.places))}={digit_of(deduction.places)}"
    removed = members(deduction.removes)
    return " ".join(f"{CLASSIC.name_of(cell_of(each))}-{digit_of(each)}" for each in removed)


def assert_sound(deduction, position, truth):
    if deduction.places is None:
        assert deduction.removes
        assert deduction.removes & position.marks & ~truth == deduction.removes
    else:
        assert truth >> deduction.places & 1
    assert not deduction.relies_on & position.marks
    assert str(deduction.reason).endswith(".")


def test_the_ladder_is_simplest_first():
    ratings = [technique.rating for technique in LADDER]
    assert ratings == sorted(ratings)
    assert len(TECHNIQUES) == len(LADDER)


def test_every_technique_has_an_example():
    assert {*EXAMPLES, "hidden-quad"} == {technique.slug for technique in CLASSIC_LADDER}


@pytest.mark.parametrize("slug", EXAMPLES)
def test_technique(slug):
    grid, rating, expected = EXAMPLES[slug]
    step = next(step for step in steps(Position.of(grid)) if step.technique.slug == slug)
    assert (step.rating, outcome(step.deduction)) == (float(rating), expected)
    assert_sound(step.deduction, step.before, bits(clues_of(*solutions(grid))))


def test_hidden_quad():
    """It is too rare to dig for, so its pencil marks are set directly."""
    position = Position.of(EMPTY * 81).remove(marks(bits([2, 4, 5, 7, 8]), bits([1, 2, 3, 4])))
    step = next_step(position)
    assert step.technique.slug == "hidden-quad"
    assert step.deduction.removes == marks(bits([0, 1, 3, 6]), bits([5, 6, 7, 8, 9]))


@pytest.mark.parametrize("shape", [CLASSIC, MINI], ids=["9x9", "6x6"])
@pytest.mark.parametrize("seed", range(25))
def test_no_technique_contradicts_the_solution(shape, seed):
    site = Site(shape, Random(seed))
    grid = site.grid(site.dig(site.enough_for_singles()))
    truth = bits(site.solution)
    for step in steps(Position.of(grid)):
        assert_sound(step.deduction, step.before, truth)
        if step.deduction.places is None:
            for technique in LADDER:
                for deduction in technique.find(step.before):
                    assert_sound(deduction, step.before, truth)


def test_steps_stop_at_the_ceiling():
    position = Position.of(EXAMPLES["x-wing"][0])
    assert next_step(position, ceiling=3.0) is None
    assert next_step(position, ceiling=3.2).technique.slug == "x-wing"


def test_finishes_tells_which_ceiling_is_enough():
    position = Position.of(EXAMPLES["skyscraper"][0])
    assert [finishes(position, ceiling) for ceiling in (2.4, 3.0, 4.4)] == [False, False, True]


def test_a_step_shows_the_candidates_before_and_after_it():
    step = next_step(Position.of(EXAMPLES["x-wing"][0]))
    r3c3 = 20
    assert 7 in members(step.before.options[r3c3])
    assert step.after.options[r3c3] == step.before.options[r3c3] ^ 1 << 7
