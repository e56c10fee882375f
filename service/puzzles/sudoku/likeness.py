"""Whether some digits are meant for a puzzle, by what its player can see of it.

Only the whole solution counts as a sign too. A part of it never does, or the choice of a puzzle
would tell the player how right they are.
"""

from service.puzzles.kind import Puzzle
from service.puzzles.sudoku.grid import EMPTY, digits_of, rules_of

# No classic puzzle has as few clues as one cell in five.
CELLS_A_CLUE = 5
# A stranger's grid agrees with about one clue or sum in eight.
FEWEST_SIGNS = 6
MOST_SIGNS = 0.75


def has_few_clues(grid: str) -> bool:
    """Too few to tell its grid, or a row of it, from any other."""
    clues = digits_of(grid)
    return CELLS_A_CLUE * len(clues.replace(EMPTY, "")) < len(clues)


def likeness(puzzle: Puzzle, digits: str) -> float | None:
    """The share of its clues that are kept. Where those are few, the sums of full cages help out.

    They can only speak for a puzzle: a grid that gets them wrong may still be an answer to it.
    """
    if len(digits) != len(puzzle.solution):
        return 0
    if digits == puzzle.solution:
        return 1
    clues = zip(digits_of(puzzle.grid), digits, strict=True)
    signs = [clue == digit for clue, digit in clues if clue != EMPTY]
    if not has_few_clues(puzzle.grid):
        return sum(signs) / len(signs)
    return _beyond_chance(signs) or _beyond_chance(signs + _sums_met(puzzle.grid, digits))


def _beyond_chance(signs: list[bool]) -> float | None:
    met = sum(signs)
    return met / len(signs) if met >= max(FEWEST_SIGNS, MOST_SIGNS * len(signs)) else None


def _sums_met(grid: str, digits: str) -> list[bool]:
    rules = rules_of(grid)
    held = ((cage.sum, [digits[cell] for cell in cage.cells]) for cage in rules.cages)
    # A cage of every digit has the same sum in any puzzle.
    return [
        sum(map(int, cage)) == total
        for total, cage in held
        if total and EMPTY not in cage and len(cage) < rules.side
    ]
