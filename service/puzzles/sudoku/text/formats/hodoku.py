"""HoDoKu's `:0000:x:CELLS:::`, or the cells alone, where `+7` is an entry and no clue."""

import re

from service.puzzles.sudoku.grid import EMPTY
from service.puzzles.sudoku.text.formats.found import Found, Line

_LINE = re.compile(
    r"""[\s"]*+ (?P<technique> :[\w-]*+:\w*+: )?
    (?P<cells> (?: \+?[1-9] | [.0] ){81} ) (?: [:",;].* | \s*+ )""",
    re.VERBOSE,
)
_ENTRY = re.compile(r"\+\d")


def read_hodoku(line: Line) -> Found | None:
    match = _LINE.fullmatch(line.text)
    if match is None:
        return None
    cells = match["cells"].replace("0", EMPTY)
    # Other programs put a plus between rows, which cuts the cells into equal parts.
    if not match["technique"] and len(set(map(len, cells.split("+")))) == 1:
        return None
    return Found(line.number, _ENTRY.sub(EMPTY, cells), filled=cells.replace("+", ""))
