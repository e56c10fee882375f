"""Single cells, as typed in chat: `r3c5 7`, `C5=7`."""

import re

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.grid import EMPTY, Shape
from service.puzzles.sudoku.text.characters import plain, refuse_if_too_long, shown
from service.puzzles.sudoku.text.reader import has_trace_of_grid
from service.puzzles.sudoku.text.runs import find_runs
from service.text.phrases import Phrase

_ENTRY = re.compile(
    r"""
    \b (?P<cell>
        r(?:ow)?\ ?(?P<row>\d{1,3}) ,?\ ? c(?:ol(?:umn)?)?\ ?(?P<column>\d{1,3})
      | (?P<letter>[a-z]) (?P<number>\d{1,3})
    )
    (?: \ ?(?:=|:|->|→|-|is\b)\ ? | \  )
    (?P<value> \d{1,3} | [-._*x] | clear | empty ) (?!\w)
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_CELL_NAME = r"\b(?:r\d+ ?c\d+|[a-z]\d+ ?=)"
_NAMES_A_CELL = re.compile(_CELL_NAME, re.IGNORECASE)
_OPENS_WITH_A_CELL = re.compile(rf"{_CELL_NAME}[\W\d]*+\w?$", re.IGNORECASE)
_FILLER = re.compile(r"\band\b|[,;.!&/|`]", re.IGNORECASE)
_LAST_ROW_LETTER = "i"


def read_entries(text: str, shape: Shape) -> dict[int, str] | None:
    """Map each cell that a message names to its digit or `EMPTY`; None if it is not of entries."""
    refuse_if_too_long(text)
    message = " ".join(plain(text).split())
    matches = list(_ENTRY.finditer(message))
    between = _FILLER.sub(" ", _ENTRY.sub("\n", message)).split("\n")
    if leftover := next(filter(None, map(str.strip, between)), ""):
        if _is_meant_as_entries(message, matches) and not has_trace_of_grid(find_runs(text)):
            raise Refusal(
                Phrase(
                    "“{text}” is not an entry. Write a cell and its digit, as in r3c5 7.",
                    text=shown(leftover),
                )
            )
        return None
    if not any(map(_is_unmistakable, matches)):
        return None
    entries: dict[int, str] = {}
    for match in matches:
        cell, value = _cell(match, shape), _value(match, shape)
        if entries.setdefault(cell, value) != value:
            raise Refusal(
                Phrase(
                    "The cell {cell} is given both {first} and {second}.",
                    cell=shape.name_of(cell),
                    first=entries[cell],
                    second=value,
                )
            )
    return entries


def _is_meant_as_entries(message: str, matches: list[re.Match[str]]) -> bool:
    if not matches:
        return _OPENS_WITH_A_CELL.match(message) is not None
    opens_with_entry = matches[0].start() == 0 and _is_unmistakable(matches[0])
    return opens_with_entry or _NAMES_A_CELL.search(message) is not None


def _is_unmistakable(match: re.Match[str]) -> bool:
    """False for the likes of "v2 3", which name no row of any grid."""
    return not match["letter"] or match["letter"].lower() <= _LAST_ROW_LETTER or "=" in match[0]


def _cell(match: re.Match[str], shape: Shape) -> int:
    if match["letter"]:
        row, column = ord(match["letter"].lower()) - ord("a") + 1, int(match["number"])
    else:
        row, column = int(match["row"]), int(match["column"])
    if not (1 <= row <= shape.side and 1 <= column <= shape.side):
        raise Refusal(
            Phrase(
                "There is no cell {cell} in a {side}×{side} grid.",
                cell=match["cell"],
                side=shape.side,
            )
        )
    return shape.rows[row - 1].cells[column - 1]


def _value(match: re.Match[str], shape: Shape) -> str:
    value = match["value"]
    if value == "0" or not value.isdigit():
        return EMPTY
    if len(value) > 1 or value not in shape.digits:
        raise Refusal(
            Phrase(
                "The cell {cell} cannot hold {value}: the digits run from 1 to {side}.",
                cell=match["cell"],
                value=value,
                side=shape.side,
            )
        )
    return value
