"""Telling the lines that are rows of a grid from the headings, rules and notes between them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from service.puzzles.sudoku.grid import CLASSIC, MINI
from service.puzzles.sudoku.text.characters import CLUES
from service.puzzles.sudoku.text.formats.found import Line
from service.puzzles.sudoku.text.formats.pencil_marks import pencilled_side
from service.puzzles.sudoku.text.runs import find_runs

_BORDERS = str.maketrans("", "", " |!")
_SIMPLE_ROW = re.compile(r"[0-9.]{9}|[0-6.]{6}")
_SERIAL_NUMBER = re.compile(r"\s*+#?(?:\d{5}|\d{4}\.)\s*+")
_EMPTY_GRID = re.compile(r"[0.]{36}|[0.]{81}")
WORD = re.compile(r"(?![xXoO]{2})[^\W\d_]{2}")
_NARROWEST = MINI.side - 1
_TWO_ROWS = 2 * CLASSIC.side


class Row(NamedTuple):
    position: int
    """Among the lines that were given."""
    side: int
    has_clue: bool


class _Look(NamedTuple):
    cells: str = ""
    label: tuple[str, ...] = ()
    """The words beside the cells, if there are any."""
    is_long: bool = False


def simple_cells(text: str) -> str | None:
    """The cells of a row as programs write it: digits and dots, with spaces and bars at most."""
    cells = text.translate(_BORDERS)
    return cells if _SIMPLE_ROW.fullmatch(cells) else None


def is_long(text: str) -> bool:
    """Whether a line has more cells than a row or a note has."""
    return len(text) >= _TWO_ROWS and _look(text).is_long


def find_rows(lines: Sequence[Line]) -> list[Row]:
    looks = [_look(line.text) for line in lines]
    clued = [look.cells for look in looks if not (CLUES.isdisjoint(look.cells) or look.label)]
    marks, widths = set("".join(clued)) | {"0", "."}, {*map(len, clued), MINI.side, CLASSIC.side}
    rows = []
    for position, (cells, label, _) in enumerate(looks):
        has_clue = not CLUES.isdisjoint(cells)
        if label:
            # "Row 2" has its like next to it, and "Puzzle 104233" has not.
            is_row = (
                sum(near.label == label for near in looks[max(position - 1, 0) : position + 2]) > 1
            )
        else:
            # Dashes are a rule, unless the rows have dashes for their empty cells.
            is_row = has_clue or (len(cells) in widths and marks.issuperset(cells))
        if is_row:
            side = CLASSIC.side if len(cells) >= CLASSIC.side - 1 else MINI.side
            rows.append(Row(position, side, has_clue))
    return rows


@lru_cache(maxsize=1024)  # Each line is looked at twice, and rules and notes repeat.
def _look(text: str) -> _Look:
    if side := pencilled_side(text):
        return _Look("1" * side)
    if cells := simple_cells(text):
        return _Look(cells)
    has_words = WORD.search(text)
    # A spreadsheet pads a heading with empty fields.
    runs = find_runs(text.rstrip(',;"\t ') if has_words else text)
    run = max(runs, key=len, default=None)
    if run is None or len(run) < _NARROWEST or _SERIAL_NUMBER.fullmatch(text):
        return _Look()
    if sum(map(len, runs)) >= _TWO_ROWS:
        has_clue = any(run.has_clue for run in runs)
        return _Look(is_long=has_clue or bool(_EMPTY_GRID.fullmatch(run.cells)))
    return _Look(run.cells, run.surroundings if has_words else ())
