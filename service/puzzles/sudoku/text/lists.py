"""Files: one grid in any form, or many in one of the `formats`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from service.puzzles.kind import Refusal
from service.puzzles.readings import NoAnswer
from service.puzzles.sudoku.grid import CLASSIC, clashes
from service.puzzles.sudoku.tall_boxes import has_tall_boxes, turned
from service.puzzles.sudoku.text import refusals
from service.puzzles.sudoku.text.characters import plain, split_lines
from service.puzzles.sudoku.text.counting import FEWEST_CELLS, cells_on
from service.puzzles.sudoku.text.formats.found import Found, Line
from service.puzzles.sudoku.text.formats.listing import read_listing
from service.puzzles.sudoku.text.formats.notes import with_solutions_attached
from service.puzzles.sudoku.text.formats.opensudoku import read_opensudoku
from service.puzzles.sudoku.text.formats.sections import read_sections
from service.puzzles.sudoku.text.formats.setters import (
    is_a_setters,
    links_passed_over,
    read_setters,
)
from service.puzzles.sudoku.text.reader import read_grid
from service.text.phrases import Phrase

_COMMENT_LINE = re.compile(r'[\s"]*+(?:#(?!\d)|//)')


def find_grids(text: str) -> list[Found]:
    """Every puzzle in a file, ready to play. One that is broken does not stop the others."""
    found = [_with_wide_boxes(_fit_to_publish(each)) for each in _as_written(text)]
    return sorted(found + links_passed_over(text), key=lambda each: each.line)


def read_puzzles(text: str) -> list[Found]:
    """Every puzzle in a file, as it is written. One that is broken refuses the whole file."""
    found = _as_written(text)
    for each in found:
        if each.grid is None:
            raise Refusal(Phrase("On line {line}: {reason}", line=each.line, reason=each.refusal))
    return found


def read_grids(text: str, solved: bool = False) -> list[str]:
    """The grids of `read_puzzles`.

    With `solved`, a puzzle's solution or saved game takes its place. A setter's is no answer.
    """
    if solved and is_a_setters(text):
        raise refusals.no_grid()
    return [(solved and each.filled) or each.grid or "" for each in read_puzzles(text)]


def _as_written(text: str) -> list[Found]:
    setters, rest = read_setters(text)
    if not setters:
        return _classics(text)
    return sorted(setters + _amid_setters(rest), key=lambda each: each.line)


def _amid_setters(rest: str) -> list[Found]:
    """Words are titles there, and no ruined grids."""
    kept = [line if cells_on(line) else "" for line in split_lines(rest)]
    if sum(map(cells_on, kept)) < FEWEST_CELLS:
        return []
    try:
        return _classics("\n".join(kept))
    except NoAnswer:
        return []
    except Refusal as refusal:
        first = next(number for number, line in enumerate(kept, 1) if line)
        return [Found(first, refusal=refusal.reason)]


def _classics(text: str) -> list[Found]:
    found = read_opensudoku(text)
    if found is None:
        numbered = enumerate(map(plain, split_lines(text)), 1)
        lines = [Line(n, "" if _COMMENT_LINE.match(line) else line) for n, line in numbered]
        found = read_sections(lines) or _listed(text, lines)
    if not found:
        raise refusals.no_grid()
    return found


def _listed(text: str, lines: Sequence[Line]) -> list[Found]:
    found = read_listing(lines)
    if all(each.layout == "rows" for each in found if each.grid):
        # One grid can be laid out in many more ways than a list of them.
        try:
            return [Found(found[0].line if found else 1, read_grid(text))]
        except Refusal:
            if not _is_list(found, text):
                raise
    attached = with_solutions_attached(found)
    # In a bare list, one solution is a grid like the others. It takes two to make a habit.
    is_bare = len(found) == sum(bool(line.text.strip()) for line in lines)
    return found if is_bare and len(found) - len(attached) == 1 else attached


def _is_list(found: Sequence[Found], text: str) -> bool:
    """Whether these are puzzles, rather than the pieces of a single broken one."""
    match found:
        # Rows of a broken grid that happen to be the right number, as when one is repeated.
        case [Found(grid=str(grid))] if clashes(grid):
            return False
    cells = sum(map(text.count, "0123456789."))
    is_long = cells > 1.5 * len(CLASSIC.cells)
    return any(each.grid for each in found) or (is_long and bool(found))


def _fit_to_publish(found: Found) -> Found:
    if found.setting and found.setting.objection:
        return replace(found, grid=None, refusal=found.setting.objection)
    return found


def _with_wide_boxes(found: Found) -> Found:
    if found.grid is None or found.setting or not has_tall_boxes(found.grid):
        return found
    filled = found.filled and turned(found.filled)
    return replace(found, grid=turned(found.grid), filled=filled, is_turned=True)
