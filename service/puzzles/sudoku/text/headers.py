"""The names of the columns. As numbers, they look just like a row."""

import re
from collections.abc import Sequence
from itertools import pairwise

from service.puzzles.sudoku.grid import SHAPES
from service.puzzles.sudoku.rules import Rules
from service.puzzles.sudoku.shape import Shape
from service.puzzles.sudoku.text import refusals
from service.puzzles.sudoku.text.characters import VACANT, split_lines
from service.puzzles.sudoku.text.margins import as_solution
from service.puzzles.sudoku.text.runs import Run

_COUNTING = "0123456789"
_COLUMN_NAME = re.compile(r"\b(?:C(?:OL(?:UMN)?)?[ _]?(?=\d))?(\w)\b")
_NAMES_IN_ORDER = {names[: shape.side] for names in ("ABCDEFGHI", "123456789") for shape in SHAPES}


def refuse_shuffled_columns(text: str) -> None:
    """Under a header such as B A C or c2 c1 c3, the cells do not stand where they belong."""
    for line in dict.fromkeys(split_lines(text.upper())):
        matches = _COLUMN_NAME.finditer(line)
        names = "".join(match[1] for match in matches if match[0][0].isalpha())
        if names not in _NAMES_IN_ORDER and "".join(sorted(names)) in _NAMES_IN_ORDER:
            raise refusals.shuffled_columns(names)


def counts_columns(run: Run, side: int) -> bool:
    numbers = run.cells.strip(VACANT + "-_*.xX") if len(run) > side else run.cells
    return numbers in (_COUNTING[1 : side + 1], _COUNTING[:side], _COUNTING[: side + 1])


def without_headers(rows: Sequence[Run], rules: Rules) -> list[Run]:
    """Drop the column numbers above and below the rows, or refuse if they might be a row."""
    side, rows = rules.side, list(rows)
    ends = [end for end in (0, -1) if len(rows) > 2 and counts_columns(rows[end], side)]
    if not ends or as_solution(rows, rules):
        return rows
    for end in list(ends):
        if _is_set_apart(rows[end], rows[1:-1]):
            del rows[end]
            ends.remove(end)
    if len(rows) == side:
        if ends and not _is_surely_row(rows, rules):
            raise refusals.row_or_header(rows[ends[0]].cells)
        return rows
    if len(rows) == side + 1 and ends:
        with_it = rows[:-1] if ends[0] == 0 else rows[1:]
        if len(ends) == 2 or as_solution(with_it, rules):
            raise refusals.row_or_header(rows[ends[0]].cells)
    if len(rows) > side and len(rows) % side:
        for end in ends:
            del rows[end]
    return rows


def _is_set_apart(header: Run, rows: Sequence[Run]) -> bool:
    """Whether the rows have labels, and this line has none."""
    if all(row.before for row in rows):
        return header.surroundings not in {row.surroundings for row in rows}
    numbers = "".join(row.cells[0] for row in rows)
    is_shorter = all(len(row) > len(header.cells.lstrip(VACANT)) for row in rows)
    return is_shorter and numbers in _COUNTING


def _is_surely_row(rows: Sequence[Run], shape: Shape) -> bool:
    """Whether the labels or the bands show that no row is missing."""
    steps = [below.line - above.line for above, below in pairwise(rows)]
    if 0 in steps or all(row.before for row in rows):
        return True
    band_ends = [number % shape.box_height == 0 for number in range(1, shape.side)]
    return [step > min(steps) for step in steps] == band_ends
