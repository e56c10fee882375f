"""A line of an `.sdm` list or a CSV file: the puzzle in one field, among any others.

Only a grid is that long, so neither the delimiter nor the order of the columns matters.
"""

import re

from service.puzzles.sudoku.grid import EMPTY
from service.puzzles.sudoku.text.formats.found import Found, Line, keeps_clues
from service.text.phrases import Phrase

_LONG_FIELD = re.compile(r"[\w.*?-]{24,}")
_GRID = re.compile(r"[0-9.]{81}|[0-6.]{36}")
_CELL = re.compile(r"[0-9.]")
_OTHER_BLANKS = str.maketrans(dict.fromkeys("0xXoO*?_-", EMPTY))
_ROUNDED = re.compile(r"(?<![\w.])\d(?:[.,]\d{1,80})?[Ee]\+[2-8]\d(?!\w)")
_SHORTEST_GRID = 36


def read_bare(line: Line) -> Found | None:
    """None unless it is a grid's cells and nothing else."""
    is_bare = _GRID.fullmatch(line.text)
    return Found(line.number, line.text.replace("0", EMPTY)) if is_bare else None


def read_record(line: Line) -> Found | None:
    """None unless it holds one puzzle, and no other grid than that one's solution."""
    if found := read_bare(line):
        return found
    fields = filter(_is_like_a_grid, _LONG_FIELD.findall(_ROUNDED.sub("", line.text)))
    grids = {field.translate(_OTHER_BLANKS) for field in fields}
    if not all(map(_GRID.fullmatch, grids)):
        return None
    match sorted(grids, key=lambda grid: grid.count(EMPTY)):
        case [solution, puzzle] if EMPTY not in solution and keeps_clues(puzzle, solution):
            return Found(line.number, puzzle, filled=solution)
        case [puzzle] if EMPTY in puzzle:
            return Found(line.number, puzzle)
        case [] | [_] if _ROUNDED.search(line.text):
            reason = Phrase(
                "A spreadsheet has rounded this grid like a number. Format its column as text."
            )
            return Found(line.number, refusal=reason)
        case [solution] if len(_CELL.findall(line.text)) < len(solution) + _SHORTEST_GRID:
            return Found(line.number, solution)
    return None


def _is_like_a_grid(field: str) -> bool:
    """A grid, be it broken; but no rule, and no name or hash, which have more letters."""
    letters = sum(map(str.isalpha, field.translate(_OTHER_BLANKS)))
    return letters < 5 and any(map(str.isdigit, field))
