"""Where a row belongs that was sent without its number.

Only what the player can see decides. To ask the solution would give them a free check.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from service.puzzles.sudoku.grid import EMPTY, digits_of, rules_of
from service.puzzles.sudoku.rules import Rules
from service.puzzles.sudoku.shape import Shape, Unit
from service.puzzles.sudoku.text.characters import BLANKS, CLUES
from service.puzzles.sudoku.text.entries import Entry, marks_in, unit_entry
from service.puzzles.sudoku.text.notation import tidied

_WRAPPING = re.compile(r"[`\[\]()\"]")


def bare_rows(text: str, shape: Shape) -> list[str]:
    """The rows of a text that holds nothing else. A single one may run over several lines."""
    lines = _WRAPPING.sub("", tidied(text)).split("\n")
    for rows in (lines, [" ".join(lines)]):
        marks = [marks_in(row, shape) for row in rows]
        if all(_is_row(row, shape) for row in marks):
            return marks
    return []


def _is_row(marks: str, shape: Shape) -> bool:
    are_cells = BLANKS.union(shape.digits).issuperset(marks)
    return len(marks) == shape.side and are_cells and not CLUES.isdisjoint(marks)


def places_for(marks: str, grid: str, progress: str, is_across: bool) -> list[Entry]:
    """The units that the marks fit best. `is_across` says that they stood on one line."""
    rules, clues = rules_of(grid), digits_of(grid)
    # Nobody can tell in which order the cells of a region would be meant.
    boxes = () if rules.jigsaw else rules.boxes
    entries = {unit: unit_entry(unit, marks) for unit in boxes + rules.rows + rules.columns}
    may_be_any = CLUES.issuperset(marks) or not is_across
    units = [
        unit
        for unit, entry in entries.items()
        if entry.keeps(clues) and (unit.kind == "row" or (may_be_any and fits(entry, clues, rules)))
    ]
    signs: tuple[Callable[[Unit], bool], ...] = (
        lambda unit: all(
            cell in entries[unit].digits for cell in unit.cells if clues[cell] != EMPTY
        ),
        lambda unit: fits(entries[unit], clues, rules),
        lambda unit: (unit.kind == "row") is is_across,
        lambda unit: fits(entries[unit], progress, rules),
    )
    for sign in signs:
        units = list(filter(sign, units)) or units
    return [replace(entries[unit], inferred=True) for unit in units]


def fits(entry: Entry, digits: str, rules: Rules) -> bool:
    """Whether it changes none of the digits, and breaks no rule beside them."""
    return entry.keeps(digits) and entry.digits.keys().isdisjoint(
        rules.clashes(entry.written_on(digits))
    )
