"""The hardest step that a puzzle needs, as its walk-through tells it."""

from math import inf, nextafter

from service.puzzles.folding import hardness
from service.puzzles.hint import BEYOND_THE_LADDER, Hint
from service.puzzles.kind import Puzzle
from service.puzzles.sudoku.grader import HIGHEST_RATING
from service.puzzles.sudoku.grid import EMPTY, digits_of
from service.puzzles.sudoku.hints import digit_by_digit
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.stepping import key_steps


def crux(puzzle: Puzzle) -> Hint:
    rating, steps = inf if BEYOND_THE_LADDER in puzzle.techniques else puzzle.rating, list[Hint]()
    for hint in digit_by_digit(puzzle.grid, puzzle.solution, _as_far_as_easier_steps_go(puzzle)):
        steps += hint.each_step
        if hardness(hint, rating) >= rating:
            break
    return max(steps, key=lambda step: hardness(step, rating))


def _as_far_as_easier_steps_go(puzzle: Puzzle) -> str:
    """The grader gets there several times as fast as hints do."""
    ceiling = min(nextafter(puzzle.rating, 0), HIGHEST_RATING)
    path = list(key_steps(Position.of(puzzle.grid), ceiling))
    reached = path[-1].after.digits if path else digits_of(puzzle.grid)
    return reached if EMPTY in reached else digits_of(puzzle.grid)
