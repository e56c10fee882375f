"""The page's own rules agree with the server's, and its outlines with the cells that they ring."""

import json
from itertools import product
from random import Random

import pytest

from service.puzzles.catalogue import KIND_OF, grid_as_data
from service.puzzles.sudoku.cages.combinations_left import combinations_left
from service.puzzles.sudoku.grid import EMPTY, MINI, rules_of
from tests.support import odd_puzzle
from tests.support.own_puzzles import EASY, SOLUTION
from tests.support.set_puzzles import DIAGONAL, JIGSAW, KILLER
from tests.support.variant_boards import CAGED_MINI, ODD

SOLVED = {each.grid: each.solution for each in (KILLER, JIGSAW, DIAGONAL, ODD, CAGED_MINI)} | {
    EASY: SOLUTION,
    EMPTY * len(MINI.cells): CAGED_MINI.solution,
    odd_puzzle.ODD: SOLUTION,
}
ON_THE_PAGE = """async ([puzzle, positions]) => {
  const { Rules } = await import("/static/js/sudoku/rules.js");
  const { combinations } = await import("/static/js/variants/combinations.js");
  const rules = new Rules(puzzle);
  return JSON.stringify({
    peers: rules.peers,
    clashes: positions.map((each) => rules.clashes(each)),
    combinations: positions.map((it) => rules.cages.map((cage) => combinations(rules, cage, it))),
  });
}"""
OUTLINES = """async (patches) => {
  const { Shape } = await import("/static/js/sudoku/shape.js");
  const { outline } = await import("/static/js/sudoku/outline.js");
  return JSON.stringify(patches.map((cells) => outline(new Shape(36), cells, 0.125)));
}"""


@pytest.fixture
def lineup():
    return ("mini",)


@pytest.fixture
def ask(visit):
    page = visit().page
    page.goto("/practice")
    return lambda script, argument: json.loads(page.evaluate(script, argument))


def positions(grid, random, count=30):
    """From nearly empty to full, with none, a few or many wrong digits."""
    digits = rules_of(grid).digits
    for _ in range(count):
        filled, wrong = random.choice([0.1, 0.5, 0.9, 1]), random.choice([0, 0.03, 0.3])
        entries = (random.choice(digits) if random.random() < wrong else it for it in SOLVED[grid])
        yield "".join(digit if random.random() < filled else EMPTY for digit in entries)


def test_peers_clashes_and_combinations_are_the_servers(ask):
    random, clashing, by_sum_alone, narrowed = Random(15), 0, 0, 0
    for grid in SOLVED:
        rules, tried = rules_of(grid), list(positions(grid, random))
        found = ask(ON_THE_PAGE, [grid_as_data(KIND_OF["easy"], grid), tried])
        assert [set(each) for each in found["peers"]] == list(map(set, rules.peers))
        assert found["clashes"] == [list(rules.clashes(each)) for each in tried]
        for progress, listed in zip(tried, found["combinations"], strict=True):
            clashing += bool(rules.clashes(progress))
            by_sum_alone += rules.clashes(progress) != rules.repeats(progress)
            assert listed == [combinations_left(rules, cage, progress) for cage in rules.cages]
            narrowed += any(len(each) > 1 for each in listed)
    assert min(clashing, by_sum_alone, narrowed) > 20


def is_ringed(loops, x, y):
    sides = (side for loop in loops for side in zip(loop, loop[1:] + loop[:1], strict=True))
    return sum(ax > x and (ay < y) != (by < y) for (ax, ay), (_, by) in sides) % 2 == 1


def test_an_outline_keeps_its_distance_from_every_other_cell(ask):
    """Random patches have inner corners, holes, and pieces that touch only at a corner."""
    random = Random(15)
    patches = [sorted(random.sample(range(36), random.randint(1, 30))) for _ in range(25)]
    places = [whole + part for whole in range(6) for part in (0.1, 0.15, 0.85, 0.9)]
    for cells, loops in zip(patches, ask(OUTLINES, patches), strict=True):
        inside = {divmod(cell, 6) for cell in cells}
        for x, y in product(places, places):
            near = {((y + dy) // 1, (x + dx) // 1) for dx, dy in product((-0.125, 0.125), repeat=2)}
            assert is_ringed(loops, x, y) == (near <= inside)
        assert loops[0][-1] == [cells[0] % 6 + 0.125, cells[0] // 6 + 0.125]
