"""A grid of candidates, bare or framed. A cell with only one counts as a clue.

SudoCue's `.sdx` is such a grid, with `u` before each digit that the player entered.
"""

import re
from collections.abc import Sequence

from service.puzzles.sudoku.grid import CLASSIC, EMPTY, SHAPE_OF_SIDE
from service.puzzles.sudoku.shape import Shape
from service.puzzles.sudoku.text.formats.found import Found, Line
from service.text.phrases import Phrase

_FIELD = re.compile(r"""[^\s|!:,;"'(){}\[\]]+""")
_MARKS = re.compile(r"u[1-9]|1?2?3?4?5?6?7?8?9?")
_ROW_LABEL = re.compile(r"\A\s*+(?:[A-J]|[rR]\d)\b")
_FEWEST_OPEN_CELLS = 4
"""With fewer, two digits in a cell are more likely a slip."""


def read_pencil_marks(rows: Sequence[Line]) -> Found | None:
    """The grid that these rows make, or None if they are not pencil marks."""
    marks = [_marks_in(row.text) for row in rows]
    cells = [cell for row in marks for cell in row]
    shape = SHAPE_OF_SIDE.get(len(rows))
    if shape is None or not _are_pencilled(cells, shape):
        return None
    for number, row in enumerate(marks, 1):
        if len(row) != shape.side:
            reason = Phrase(
                "Row {row} of these pencil marks needs {side} groups of digits, each in order.",
                row=number,
                side=shape.side,
            )
            return Found(rows[0].number, refusal=reason)
    return _found(rows[0].number, cells)


def read_pencilled_line(line: Line) -> Found | None:
    """All 81 cells on one line."""
    cells = _marks_in(line.text)
    is_grid = len(cells) == len(CLASSIC.cells) and _are_pencilled(cells, CLASSIC)
    return _found(line.number, cells) if is_grid else None


def pencilled_side(text: str) -> int | None:
    """The side of the grid that this can be a row of."""
    side = len(_marks_in(text))
    return side if side in SHAPE_OF_SIDE else None


def _marks_in(text: str) -> list[str]:
    fields = _FIELD.findall(_ROW_LABEL.sub("", text))
    return fields if all(map(_MARKS.fullmatch, fields)) else []


def _are_pencilled(cells: Sequence[str], shape: Shape) -> bool:
    return (
        2 * len(cells) > len(shape.cells)
        and sum(len(cell) > 1 for cell in cells) >= _FEWEST_OPEN_CELLS
        and set("".join(cells)) <= {*shape.digits, "u"}
    )


def _found(line: int, cells: Sequence[str]) -> Found:
    entered = [cell.removeprefix("u") for cell in cells]
    return Found(line, _singles(cells), filled=_singles(entered), layout="pencil marks")


def _singles(cells: Sequence[str]) -> str:
    return "".join(cell if len(cell) == 1 else EMPTY for cell in cells)
