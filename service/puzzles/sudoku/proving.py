"""Make a puzzle of a grid that somebody has brought: prove its one solution, and grade it."""

from dataclasses import replace

from service.puzzles.kind import BEYOND_THE_LADDER, Puzzle, Refusal
from service.puzzles.sudoku.grader import CEILINGS, HIGHEST_RATING, grade_of
from service.puzzles.sudoku.grid import EMPTY, MINI, clashes, rules_of
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.solver import solutions
from service.puzzles.sudoku.stepping import steps
from service.text.phrases import Phrase, Text


def prove(grid: str) -> Puzzle:
    """Raises `Refusal` unless it has exactly one solution. It may be beyond the ladder."""
    found = solutions(grid)
    if len(found) != 1:
        raise Refusal(_ambiguity(*found) if found else _impossibility(grid))
    if EMPTY not in grid:
        raise Refusal(Phrase("It is solved already: no cell is empty."))
    path = list(steps(Position.of(grid), HIGHEST_RATING))
    grade = grade_of(grid, path)
    puzzle = Puzzle(grade.level, grid, found[0], grade.rating, grade.techniques)
    if not path or EMPTY in path[-1].after.digits:
        puzzle = replace(puzzle, level="expert", techniques=(*grade.techniques, BEYOND_THE_LADDER))
    return replace(puzzle, level="mini") if rules_of(grid) == MINI else puzzle


def why_no_daily(puzzle: Puzzle) -> Text | None:
    if BEYOND_THE_LADDER in puzzle.techniques:
        return Phrase("It is harder than Expert, so it can be a special but not a daily.")
    if puzzle.level == "mini" and puzzle.rating > CEILINGS["easy"]:
        return Phrase("It is too hard for a Mini, so it can be a special but not a daily.")
    return None


def _ambiguity(one: str, other: str) -> Text:
    shape = rules_of(one)
    first, second, *_ = (cell for cell in shape.cells if one[cell] != other[cell])
    return Phrase(
        "It has at least two solutions: {first} and {second} can be {a} and {b}, or {c} and {d}.",
        first=shape.name_of(first),
        second=shape.name_of(second),
        a=one[first],
        b=one[second],
        c=other[first],
        d=other[second],
    )


def _impossibility(grid: str) -> Text:
    shape = rules_of(grid)
    for cell in clashes(grid):
        twin = min(peer for peer in shape.peers[cell] if grid[peer] == grid[cell])
        return Phrase(
            "It has no solution: {first} and {second} are both {digit}.",
            first=shape.name_of(cell),
            second=shape.name_of(twin),
            digit=grid[cell],
        )
    return Phrase("It has no solution.")
