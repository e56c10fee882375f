"""Grids written a row a line, one after another: under headings, between rules or blank lines."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import mode

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.grid import EMPTY, SHAPE_OF_SIDE
from service.puzzles.sudoku.text import refusals
from service.puzzles.sudoku.text.formats.found import Found, Line, as_free_text
from service.puzzles.sudoku.text.formats.pencil_marks import read_pencil_marks
from service.puzzles.sudoku.text.formats.row_lines import Row, simple_cells
from service.puzzles.sudoku.text.headers import refuse_shuffled_columns

_Block = Sequence[Row]
_COUNTING = "0123456789"
_KINDS_OF_INNER_GAP = 3
"""Between the rows of one grid there is nothing, a thin rule or a thick one."""


def read_blocks(lines: Sequence[Line], rows: Sequence[Row]) -> Iterator[Found]:
    end = 0
    headed = [any(map(str.isalnum, gap)) for gap in _gaps(lines, rows)]
    for section in _cut(rows, headed):
        for piece in _cut_at_gaps(lines, section):
            for block in _cut_by_count(piece):
                if any(row.has_clue for row in block):
                    yield _read(lines, block, heading=lines[end : block[0].position][-2:])
                end = block[-1].position + 1


def _gaps(lines: Sequence[Line], rows: _Block) -> list[str]:
    """What stands between each row and the next."""
    return [
        "".join(f"{line.text.strip()}\n" for line in lines[above.position + 1 : below.position])
        for above, below in pairwise(rows)
    ]


def _cut(rows: _Block, is_cut: Sequence[bool]) -> list[_Block]:
    ends = [index for index, cut in enumerate(is_cut, 1) if cut]
    return [rows[start:stop] for start, stop in pairwise([0, *ends, len(rows)])]


def _cut_at_gaps(lines: Sequence[Line], rows: _Block) -> list[_Block]:
    """A rule may part two bands or two grids. The kinds of gap inside grids are the commonest."""
    gaps = _gaps(lines, rows)
    commonest = [gap for gap, _ in Counter(gaps).most_common(_KINDS_OF_INNER_GAP)]
    ways = [
        _cut(rows, [gap not in commonest[:kinds] for gap in gaps])
        for kinds in range(1, _KINDS_OF_INNER_GAP + 1)
    ]
    best = max(ways, key=lambda pieces: sum(map(_is_whole, pieces)))
    return best if any(map(_is_whole, best)) else ways[-1]


def _is_whole(rows: _Block) -> bool:
    """Whether it has the rows of some grids, or of one with its column numbers."""
    side = _side(rows)
    return len(rows) % side == 0 or len(rows) == side + 1


def _cut_by_count(rows: _Block) -> list[_Block]:
    """Grids with nothing between them, or with a spreadsheet's empty row."""
    side = _side(rows)
    spacers = rows[side :: side + 1]
    if len(spacers) * (side + 1) + side == len(rows) and not any(row.has_clue for row in spacers):
        return [rows[top : top + side] for top in range(0, len(rows), side + 1)]
    if len(rows) % side == 0:
        return [rows[top : top + side] for top in range(0, len(rows), side)]
    return [rows]


def _side(rows: _Block) -> int:
    return mode(row.side for row in rows)


def _read(lines: Sequence[Line], block: _Block, heading: Sequence[Line]) -> Found:
    rows = [lines[row.position] for row in block]
    shape = SHAPE_OF_SIDE[_side(block)]
    if len(rows) > 2 * shape.side:
        return Found(rows[0].number, refusal=refusals.row_count(len(rows), shape).reason)
    try:
        refuse_shuffled_columns("\n".join(line.text for line in heading))
    except Refusal as refusal:
        return Found(rows[0].number, refusal=refusal.reason)
    if pencilled := read_pencil_marks(rows):
        return pencilled
    text = "\n".join(line.text for line in lines[block[0].position : block[-1].position + 1])
    return replace(_simple_grid(rows) or as_free_text(rows[0].number, text), layout="rows")


def _simple_grid(rows: Sequence[Line]) -> Found | None:
    """Spares the free-text reader, unless an edge counts up and so may be numbering."""
    cells = [simple_cells(row.text) or "" for row in rows]
    if any(len(row) != len(rows) for row in cells):
        return None
    grid, side = "".join(cells), len(rows)
    edges = (cells[0], cells[-1], grid[::side], grid[side - 1 :: side])
    if any(edge in _COUNTING for edge in edges):
        return None
    return Found(rows[0].number, grid.replace("0", EMPTY))
