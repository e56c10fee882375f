"""Puzzles that an organiser brings, for use cases that know no kind. Only Sudoku can be."""

import re
from collections.abc import Sequence
from itertools import groupby

from service.puzzles import files
from service.puzzles.kind import Puzzle, Refusal
from service.puzzles.sudoku import proving
from service.puzzles.sudoku.grid import EMPTY, MINI, clashes
from service.puzzles.sudoku.text import Found as Found
from service.puzzles.sudoku.text import find_grids
from service.text.phrases import Plural, Text

# Fewer than any grid has, so that one with cells missing is refused and not taken for words.
FEWEST_CELLS = len(MINI.cells) - 6
_WORD = re.compile(r"[^\W\dxX_]")
_CELL = re.compile(r"[\d.xX_*?·-]")


def find(source: str | bytes) -> list[Found]:
    return find_grids(files.decode(source) if isinstance(source, bytes) else source)


def prove_each(grids: Sequence[str], as_dailies: bool) -> list[Puzzle | Text]:
    """For each, the puzzle, or why it is none."""
    return [_proved(grid, as_dailies) for grid in grids]


def one_daily(source: str | bytes) -> Puzzle:
    """Raises `Refusal` unless the text is one puzzle that is fit to be a daily."""
    first, *others = find(source)
    if others:
        raise Refusal(
            Plural(
                "That is {count} puzzle, and a day takes one at a level.",
                "That is {count} puzzles, and a day takes one at a level.",
                1 + len(others),
            )
        )
    puzzle = first.refusal or _proved(first.grid or "", as_daily=True)
    if isinstance(puzzle, Text):
        raise Refusal(puzzle)
    return puzzle


def may_be_a_puzzle(grid: str) -> bool:
    """Not so a solution, or a run of moves that happens to have as many digits."""
    return EMPTY in grid and not clashes(grid)


def words_and_grids(text: str) -> tuple[str, str]:
    """Part what was typed around some grids from those. Each keeps its line's number."""
    pieces = re.findall(r"\s*\S+", text)
    runs = ["".join(run) for _, run in groupby(pieces, lambda piece: bool(_WORD.search(piece)))]
    grids = [at for at, run in enumerate(runs) if _looks_like_cells(run)]
    if not grids:
        return text, ""
    first, last = grids[0], grids[-1] + 1
    before, cells = "".join(runs[:first]), "".join(runs[first:last])
    # A number that ends a line of words belongs to those, as in "Cup 2027".
    end, line_break, rest = cells.partition("\n")
    if before and line_break and _looks_like_cells(rest) and len(_CELL.findall(end)) < MINI.side:
        before, cells = before + end, line_break + rest
    return before + "".join(runs[last:]), "\n" * before.count("\n") + cells


def _looks_like_cells(run: str) -> bool:
    return not _WORD.search(run) and len(_CELL.findall(run)) >= FEWEST_CELLS


def _proved(grid: str, as_daily: bool) -> Puzzle | Text:
    try:
        puzzle = proving.prove(grid)
    except Refusal as refusal:
        return refusal.reason
    return (as_daily and proving.why_no_daily(puzzle)) or puzzle
