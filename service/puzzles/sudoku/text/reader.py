"""Reading the one grid in a text, or saying exactly why there is none."""

import re
from collections.abc import Sequence
from contextlib import suppress

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, MINI, SHAPES
from service.puzzles.sudoku.rules import Rules
from service.puzzles.sudoku.shape import Shape
from service.puzzles.sudoku.text import refusals
from service.puzzles.sudoku.text.characters import BLANKS, CELLS, refuse_if_too_long
from service.puzzles.sudoku.text.cutting import is_long
from service.puzzles.sudoku.text.headers import refuse_shuffled_columns, without_headers
from service.puzzles.sudoku.text.margins import cells_by_row
from service.puzzles.sudoku.text.rows import pick_rows
from service.puzzles.sudoku.text.runs import Run, find_runs

_EMPTY_CELLS = str.maketrans(dict.fromkeys(BLANKS, EMPTY))
_JOINED_HYPHENS = re.compile(r"(?<=\S)—|—(?=\S)")


def read_grid(text: str, rules: Rules | None = None) -> str:
    """The one grid in a text, of the size of these rules or else of either, or a `Refusal`."""
    refuse_if_too_long(text)
    refuse_shuffled_columns(text)
    try:
        return _one_grid(find_runs(text), rules)
    except Refusal:
        if "—" in text:
            # Phones turn two hyphens, and so two empty cells, into one long dash.
            with suppress(Refusal):
                return _one_grid(find_runs(_JOINED_HYPHENS.sub("--", text)), rules)
        raise


def _one_grid(runs: Sequence[Run], rules: Rules | None) -> str:
    grids: dict[Shape, str] = {}
    failures: dict[int, Refusal] = {}
    for classic in SHAPES:
        candidate = rules if rules and rules.side == classic.side else classic
        try:
            grids[candidate] = _read_as(runs, candidate)
        except Refusal as refusal:
            failures[candidate.side] = refusal
    if not grids:
        if not has_trace_of_grid(runs):
            raise refusals.no_grid()
        apparent = _apparent_shape(runs)
        if rules and apparent and rules.side != apparent.side:
            raise refusals.apparently_other_shape(apparent, rules)
        raise failures[(rules or apparent or _nearest_shape(runs)).side]
    if len(grids) > 1:
        raise refusals.several_grids()
    [(found, grid)] = grids.items()
    if rules and rules.side != found.side:
        raise refusals.other_shape(found, rules)
    return grid


def has_trace_of_grid(runs: Sequence[Run]) -> bool:
    """Whether there are more cells together than chat has in its times and phone numbers."""
    clued = [run for run in runs if run.has_clue]
    wide = [run for run in clued if len(run) >= MINI.side - 1]
    return (
        any(run.is_bare and len(run) >= MINI.side for run in wide)
        or sum(map(len, wide)) >= 3 * MINI.side
        or sum(run.is_bare for run in clued) >= MINI.side
    )


def _apparent_shape(runs: Sequence[Run]) -> Shape | None:
    """The shape that a broken grid was meant to have, if its digits, rows or length show one."""
    widths = [len(run) for run in runs if run.has_clue and len(run) >= MINI.side - 1]
    cells = "".join(run.cells for run in runs if run.is_bare or len(run) >= MINI.side - 1)
    high_digits = sum(cell in CLASSIC.digits and cell not in MINI.digits for cell in cells)
    if high_digits > 4:
        return CLASSIC
    for shape in SHAPES:
        if widths.count(shape.side) > max(len(widths), shape.side) / 2:
            return shape
    likelier = CLASSIC if high_digits else MINI
    return likelier if abs(len(cells) - len(likelier.cells)) <= likelier.side else None


def _nearest_shape(runs: Sequence[Run]) -> Shape:
    """The shape whose row or whole grid is about as long. It only words a refusal."""
    longest = max(map(len, runs))
    return min(SHAPES, key=lambda s: min(abs(longest - s.side), abs(longest - len(s.cells))))


def _read_as(runs: Sequence[Run], rules: Rules) -> str:
    side = rules.side
    rows = without_headers(pick_rows(runs, rules), rules)
    if not rows or len(rows) % side:
        raise _miscount(rows, rules)
    grids = {_grid_of(rows[start : start + side], rules) for start in range(0, len(rows), side)}
    if len(grids) > 1:
        raise refusals.several_grids()
    return grids.pop()


def _miscount(rows: Sequence[Run], shape: Shape) -> Refusal:
    uncut = next((row for row in rows if is_long(row, shape.side)), None)
    if uncut is None:
        return refusals.row_count(len(rows), shape)
    if len(rows) == 1 and len(uncut) != len(shape.cells):
        return refusals.cell_count(len(uncut), shape)
    return refusals.no_rows(uncut.groups, shape)


def _grid_of(rows: Sequence[Run], rules: Rules) -> str:
    lines = cells_by_row(rows, rules)
    has_labels = 2 * sum(row.is_bare for row in rows) <= len(rows)
    has_a_cell_a_field = 2 * sum(bool(row.crowded_field) for row in rows) < len(rows)
    for number, (row, line) in enumerate(zip(rows, lines, strict=True), 1):
        stray = _stray(line if has_labels else line + _slip_beside(row, rules), rules)
        if stray := stray or (row.crowded_field if has_a_cell_a_field else ""):
            raise refusals.stray(number, stray, rules)
        if len(line) != rules.side:
            raise refusals.row_length(number, len(line), sum(map(len, lines)), rules)
    return "".join(lines).translate(_EMPTY_CELLS)


def _slip_beside(row: Run, shape: Shape) -> str:
    """A mistyped first or last cell, which was taken for a word beside the row."""
    beside = row.before + row.after
    fills_the_row = len(row) + len(beside) == shape.side
    is_a_field = row.delimiter and len(beside) <= 3 and not beside.endswith(":")
    return beside if fills_the_row or is_a_field else ""


def _stray(line: str, shape: Shape) -> str | None:
    # In a row of the wrong length, the length says more than a digit that is too high.
    allowed = BLANKS.union(shape.digits) if len(line) == shape.side else CELLS
    return next((cell for cell in line if cell not in allowed), None)
