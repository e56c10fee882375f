from itertools import product
from random import Random

import pytest

from service.puzzles.sudoku.bits import bits, candidate, members
from service.puzzles.sudoku.board import board_of
from service.puzzles.sudoku.cages.digit_sets import adding_up_to, fillings
from service.puzzles.sudoku.cages.hidden_sums import hidden_sums
from service.puzzles.sudoku.cages.sums import Sum, parts_of
from service.puzzles.sudoku.generator import generate
from service.puzzles.sudoku.grid import CLASSIC, rules_of

ANY_DIGIT = bits(range(1, 10))


@pytest.mark.parametrize(
    ("size", "total", "expected"),
    [(2, 17, [(8, 9)]), (3, 8, [(1, 3, 4), (1, 2, 5)]), (2, 18, []), (1, 46, [])],
)
def test_the_combinations_of_an_empty_cage(size, total, expected):
    sets = fillings((ANY_DIGIT,) * size) & adding_up_to(total)
    assert [members(digits) for digits in members(sets)] == expected


@pytest.mark.parametrize("seed", range(60))
def test_a_sum_refutes_just_what_trying_every_filling_does(seed):
    random = Random(seed)
    parts, less = random.choice(
        [([0b1111], []), ([0b11, 0b1100], []), ([0b111], [0b1000]), ([0b1, 0b10], [0b1100])]
    )
    choices = [bits(random.sample(range(1, 10), random.randint(1, 7))) for _ in range(4)]
    total = random.randint(0, 8) if less else random.randint(10, 28)

    def holds(digits):
        each = [[digits[cell] for cell in members(part)] for part in parts + less]
        signed = sum(map(sum, each[: len(parts)])) - sum(map(sum, each[len(parts) :]))
        return signed == total and all(len(set(part)) == len(part) for part in each)

    def used(ways):
        return bits(candidate(*each) for digits in ways for each in enumerate(digits))

    every = list(product(*map(members, choices)))
    assert Sum(total, parts, less).refutes(choices) == used(every) ^ used(filter(holds, every))


def test_cells_that_do_not_see_each_other_may_repeat_a_digit():
    r1c1, r1c2, r5c5 = 1 << 0, 1 << 1, 1 << 40
    assert parts_of(board_of(CLASSIC), r1c1 | r1c2 | r5c5) == [r1c1 | r1c2, r5c5]


def test_every_hidden_sum_is_true_of_the_solution():
    puzzle = generate("killer", Random(1))
    found = hidden_sums(board_of(rules_of(puzzle.grid)))

    def total(cells):
        return sum(int(puzzle.solution[cell]) for cell in members(cells))

    assert {len(each.units) for each in found} == {1, 2, 3, 4}
    for each in found:
        assert total(each.innies) - total(each.outies) == each.whole - each.caged
