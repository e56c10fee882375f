"""What stands beside and between the cells of every row: labels, bullets, lost or spare tabs."""

import re
from collections.abc import Sequence
from itertools import chain, product

from service.puzzles.sudoku.rules import Rules
from service.puzzles.sudoku.shape import Shape
from service.puzzles.sudoku.text import refusals
from service.puzzles.sudoku.text.characters import BLANKS, VACANT
from service.puzzles.sudoku.text.runs import Run

_LABEL = re.compile(r"(?:\D*(\d)|([A-Za-z]))\W*", re.ASCII)


def cells_by_row(rows: Sequence[Run], rules: Rules) -> list[str]:
    """The cells alone. A margin is cut only if every row has it, so no slip is smoothed over."""
    _refuse_shuffled([row.before for row in rows])
    _refuse_shuffled([row.after for row in rows])
    return as_solution(rows, rules) or _without_marks(
        _without_numbers(rows, rules.side), rows, rules
    )


def as_solution(rows: Sequence[Run], rules: Rules) -> list[str] | None:
    """The reading that may be a solution, though a column of it may look like labels."""
    cells = [row.cells for row in rows]
    starts = (1, 0) if _count_up([line[:1] for line in cells]) else (0,)
    stops = (None, -1) if _count_up([line[-1:] for line in cells]) else (None,)
    readings = (
        _without_marks([line[start:stop] for line in cells], rows, rules)
        for start, stop in product(starts, stops)
    )
    squares = [lines for lines in readings if _is_latin_square(lines, rules)]
    # With both edges counting up, the regions decide, and failing that labels stand on the left.
    if len(squares) > 1:
        squares.sort(key=lambda lines: bool(rules.repeats("".join(lines))))
    return next(iter(squares), None)


def _is_latin_square(lines: Sequence[str], shape: Shape) -> bool:
    """Every variant asks this much, so it can be asked before the text's puzzle is known."""
    columns = zip(*lines, strict=False)
    return all(sorted(line) == list(shape.digits) for line in chain(lines, columns))


def _without_marks(lines: list[str], rows: Sequence[Run], shape: Shape) -> list[str]:
    if any(row.delimiter for row in rows):
        lines = _without_spare_fields(_with_trimmed_fields(lines, rows, shape.side), shape.side)
    return _without_dividers(lines, shape)


def _refuse_shuffled(words: Sequence[str]) -> None:
    matches = [_LABEL.fullmatch(word) for word in words]
    labels = [(match[1] or match[2]).upper() for match in matches if match]
    if len(labels) < len(words) - 1 or len(set(labels)) <= 1:
        return
    if labels != sorted(set(labels)):
        raise refusals.shuffled_rows(labels)


def _without_numbers(rows: Sequence[Run], side: int) -> list[str]:
    lines = [row.cells for row in rows]
    is_numbered = _count_up([line[:1] for line in lines]) and _first_column_is_labels(rows, side)
    if is_numbered:
        lines = [line[1:] for line in lines]
    if _count_up([line[-1:] for line in lines]) and _mostly_wider(lines, side):
        lines = [line[:-1] for line in lines]
    have_full_stops = is_numbered and all(row.groups[0][1:2] == "." for row in rows)
    if have_full_stops and (_mostly_wider(lines, side) or all(map(_starts_apart, rows))):
        lines = [line[1:] for line in lines]
    return lines


def _count_up(column: Sequence[str]) -> bool:
    return any(
        all(cell == str(number) for number, cell in enumerate(column, start)) for start in (0, 1)
    )


def _first_column_is_labels(rows: Sequence[Run], side: int) -> bool:
    widths = {len(row) for row in rows}
    if all(map(_starts_apart, rows)) or _mostly_wider([row.cells for row in rows], side):
        return True
    if not any(row.delimiter == "\t" for row in rows) or widths == {side}:
        return False
    if max(widths) > side:
        return True
    raise refusals.cells_or_labels()


def _starts_apart(row: Run) -> bool:
    """Whether the first group is marked off like a label: "1: 5 3 4", "1 534678912"."""
    if len(row.groups) < 2 or row.groups[0][1:] not in ("", "."):
        return False
    return len(row.groups) == 2 or row.gaps[0] not in ("", *row.gaps[1:])


def _mostly_wider(lines: Sequence[str], side: int) -> bool:
    return 2 * sum(len(line) > side for line in lines) > len(lines)


def _with_trimmed_fields(lines: list[str], rows: Sequence[Run], side: int) -> list[str]:
    """Put back the tabs that an editor took from each line, or a messenger from the whole text."""
    is_spreadsheet = all(row.delimiter == "\t" or len(row) == 1 for row in rows)
    has_empty_fields = any(VACANT in line for line in lines)
    if not is_spreadsheet or not has_empty_fields or any(row.crowded_field for row in rows):
        return lines
    first, *inner, last = lines
    opens_text = rows[0].line == 1 and rows[0].is_bare and first == rows[0].cells
    may_have_lost_start = opens_text and not first.startswith(VACANT)
    if any(line.endswith(VACANT) for line in lines[:-1]):
        first = first.rjust(side, VACANT) if may_have_lost_start else first
        return [first, *inner, last if last.endswith(VACANT) else last.ljust(side, VACANT)]
    # With no tab left at the start of any row, there is no telling which end lost them.
    starts_are_kept = first != rows[0].cells or any(line.startswith(VACANT) for line in lines)
    ends_are_trimmed = not may_have_lost_start or any(len(line) < side for line in inner)
    is_indented = all(line.startswith(VACANT) for line in lines) and max(map(len, lines)) != side
    if not starts_are_kept or is_indented:
        return lines
    first = first.ljust(side, VACANT) if ends_are_trimmed else first
    return [first, *(line.ljust(side, VACANT) for line in [*inner, last])]


def _without_spare_fields(lines: list[str], side: int) -> list[str]:
    """Drop the empty fields beyond the last column, such as a comma that ends each line."""
    is_indented = all(line.startswith(VACANT) for line in lines)
    if is_indented or any(line[side:].strip(VACANT) for line in lines):
        return lines
    overhangs = [len(line) for line in lines if len(line) > side]
    is_even = len(overhangs) >= len(lines) - 1 and len(set(overhangs)) == 1
    return [line[:side] for line in lines] if is_even else lines


def _without_dividers(lines: list[str], shape: Shape) -> list[str]:
    """Drop the columns that are one mark from top to bottom, and stand where a border would."""
    width, side = len(lines[0]), shape.side
    if width <= side or any(len(line) != width for line in lines):
        return lines
    columns = ["".join(column) for column in zip(*lines, strict=True)]
    # Inside the frame, borders part nothing, or the boxes, or all the cells.
    borders = [set(range(step, side, step)) for step in (side, shape.box_width, 1)]
    readings = set()
    for mark in BLANKS - {"0"}:
        kept: list[str] = []
        places = set()
        for column in columns:
            if column.strip(mark):
                kept.append(column)
            else:
                places.add(len(kept))
        if len(kept) == side and places - {0, side} in borders:
            readings.add(tuple(map("".join, zip(*kept, strict=True))))
    if len(readings) > 1:
        # An empty column can stand at the edge too, but its mark is then the only one left.
        readings = {reading for reading in readings if len(BLANKS & set("".join(reading))) == 1}
    return list(readings.pop()) if len(readings) == 1 else lines
