"""Files: one grid in any form, or one puzzle a line."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from service.puzzles.kind import Refusal
from service.puzzles.readings import NoAnswer
from service.puzzles.sudoku.grid import EMPTY, MINI
from service.puzzles.sudoku.solver import solutions
from service.puzzles.sudoku.text.characters import plain, split_lines
from service.puzzles.sudoku.text.reader import read_grid
from service.text.phrases import Phrase, Text

_BARE_GRID = re.compile(r"[0-9.]{81}|[0-6.]{36}")
_COMMENT_LINE = re.compile(r"\s*(?:#(?!\d)|//)")
_REMARK = re.compile(r"\s(?:#|//)")
_PAIR = re.compile(rf"(?<![0-9.])({_BARE_GRID.pattern})\W{{1,3}}?({_BARE_GRID.pattern})(?!\w)")


@dataclass(frozen=True)
class Found:
    """One puzzle of a file: its grid, or else why it cannot be read."""

    line: int
    grid: str | None = None
    refusal: Text | None = None
    is_turned: bool = False
    """A 6×6 with tall boxes has had its rows and columns swapped, which makes them wide."""


def find_grids(text: str) -> list[Found]:
    """Every puzzle in a file, in order. One that is broken does not stop the others."""
    return [_with_wide_boxes(each) for each in _found(text, solved=False)]


def read_grids(text: str, solved: bool = False) -> list[str]:
    """Every puzzle in a file, in order. A line that is broken refuses the whole file.

    With `solved`, the solution beside a puzzle takes its place.
    """
    grids = []
    for each in _found(text, solved):
        if each.grid is None:
            raise Refusal(Phrase("On line {line}: {reason}", line=each.line, reason=each.refusal))
        grids.append(each.grid)
    return grids


def _with_wide_boxes(found: Found) -> Found:
    grid = found.grid
    if grid is None or len(grid) != len(MINI.cells) or solutions(grid, limit=1):
        return found
    turned = "".join(grid[column :: MINI.side] for column in range(MINI.side))
    return replace(found, grid=turned, is_turned=True) if len(solutions(turned)) == 1 else found


def _found(text: str, solved: bool) -> list[Found]:
    lines = [(number, plain(line)) for number, line in enumerate(split_lines(text), 1)]
    if solved:
        solution_alone = partial(_one_of_pair, solved=True)
        lines = [(number, _PAIR.sub(solution_alone, line)) for number, line in lines]
    lines = [(number, line) for number, line in lines if not _COMMENT_LINE.match(line)]
    first_puzzles = list(islice((line for _, line in lines if _holds_grid(line)), 2))
    if not first_puzzles:
        return [Found(1, read_grid(text))]
    return list(_listed_grids(lines, allow_prose=len(first_puzzles) == 1))


def _holds_grid(line: str) -> bool:
    if len(line) >= len(MINI.cells):
        with suppress(Refusal):
            return bool(_grid_on(line))
    return False


def _listed_grids(lines: list[tuple[int, str]], *, allow_prose: bool) -> Iterator[Found]:
    # Words in the midst of the puzzles may be a ruined one, so a title needs a break above it.
    may_be_title = True
    for number, line in lines:
        try:
            yield Found(number, _grid_on(line))
            may_be_title = allow_prose
        except NoAnswer as refusal:
            if not any(map(str.isalnum, line)):
                may_be_title = True
            elif not may_be_title:
                yield Found(number, refusal=refusal.reason)
        except Refusal as refusal:
            yield Found(number, refusal=refusal.reason)


def _grid_on(line: str) -> str:
    if _BARE_GRID.fullmatch(line):
        return line.replace("0", EMPTY)
    return read_grid(_PAIR.sub(_one_of_pair, _REMARK.split(line, 1)[0]))


def _one_of_pair(match: re.Match[str], solved: bool = False) -> str:
    """Collections often print the solution beside a puzzle, on either side."""
    grids = (grid.replace("0", EMPTY) for grid in match.groups())
    solution, puzzle = sorted(grids, key=lambda grid: grid.count(EMPTY))
    solves = len(puzzle) == len(solution) and all(
        clue in (EMPTY, digit) for clue, digit in zip(puzzle, solution, strict=True)
    )
    if not solves or EMPTY in solution:
        return match[0]
    return solution if solved else puzzle
