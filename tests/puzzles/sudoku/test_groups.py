from itertools import combinations
from random import Random

import pytest

from service.puzzles.sudoku.bits import bits, members
from service.puzzles.sudoku.generator import generate
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.groups import (
    FEWEST_TO_SPLIT,
    hidden_pairs,
    loose_groups,
    naked_pairs,
    splits,
    splits_of,
)


@pytest.fixture(params=range(5))
def position(request):
    return Position.of(generate("hard", Random(request.param)).grid).settled()


def every_group(position, sizes):
    for unit in position.board.units:
        for size in sizes:
            for cells in map(bits, combinations(members(unit & position.empty), size)):
                yield unit, cells, position.digits_in(cells)


def test_splits_are_the_naked_subsets_that_remove_something(position):
    expected = {
        (unit, cells, digits)
        for unit, cells, digits in every_group(position, range(1, 9))
        if cells.bit_count() == digits.bit_count() and digits & position.digits_in(unit ^ cells)
        if (unit & position.empty).bit_count() >= FEWEST_TO_SPLIT
    }
    assert {split.naked for split in splits(position)} == expected


def test_the_hidden_part_of_a_split_is_the_rest_of_its_unit(position):
    assert [hidden for _, hidden in splits(position)] == [
        (unit, unit & position.empty ^ cells, position.digits_in(unit) ^ digits)
        for (unit, cells, digits), _ in splits(position)
    ]


def test_pairs_are_found_as_a_search_of_each_unit_would(position):
    every = [split for unit in position.unit_options for split in splits_of(*unit)]
    assert naked_pairs(position) == [naked for naked, _ in every if naked.cells.bit_count() == 2]
    assert hidden_pairs(position) == [part for _, part in every if part.cells.bit_count() == 2]


def test_loose_groups_have_one_digit_to_spare(position):
    expected = {group for group in every_group(position, [3]) if group[2].bit_count() == 4}
    assert set(loose_groups(position, 3)) == expected
