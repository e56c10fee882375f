"""Hold the engine's work against the second solver's."""

from harness import second_solver
from service.puzzles.catalogue import KIND_OF
from service.puzzles.sudoku.bits import bits
from service.puzzles.sudoku.cover import clues_of
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.stepping import steps

SUDOKU = KIND_OF["easy"]


def second_opinion(grid: str, limit: int = 2) -> list[str]:
    """The solutions of a stored grid, found from what the API tells of it."""
    return second_solver.solve(SUDOKU.start(grid), SUDOKU.rules_as_data(grid), limit)


def wrong_steps(grid: str, solution: str) -> list[bool]:
    """For each step of the ladder, whether it removes a right digit or places a wrong one."""
    truth = bits(clues_of(solution))
    deductions = (step.deduction for step in steps(Position.of(grid)))
    return [
        bool(each.removes & truth or (each.places and not truth >> each.places & 1))
        for each in deductions
    ]
