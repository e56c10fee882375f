"""Variants at once, for tests of where a level goes and not of how it is generated."""

from dataclasses import replace
from itertools import count

import pytest

from service.puzzles.catalogue import LEVELS
from service.puzzles.sudoku.grid import EMPTY, digits_of
from service.puzzles.sudoku.kind import Sudoku
from tests.support.set_puzzles import DIAGONAL, JIGSAW, KILLER

SET_PUZZLES = {"killer": KILLER, "jigsaw": JIGSAW, "diagonal": DIAGONAL}


@pytest.fixture
def quick_variants(remembered_puzzles):
    """Each is its variant's set puzzle, made new by a few more clues."""
    generate, numbers = Sudoku.generate, count()

    def set_or_generated(kind, level, random):
        if variant := LEVELS[level].variant:
            return replace(_nth_like(SET_PUZZLES[variant], next(numbers)), level=level)
        return generate(kind, level, random)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Sudoku, "generate", set_or_generated)
        yield


def _nth_like(puzzle, number):
    grid = list(puzzle.grid)
    empty = [cell for cell, digit in enumerate(digits_of(puzzle.grid)) if digit == EMPTY]
    for bit, cell in enumerate(empty):
        if number >> bit & 1:
            grid[cell] = puzzle.solution[cell]
    return replace(puzzle, grid="".join(grid))
