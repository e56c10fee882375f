"""One object of f-puzzles' JSON as a puzzle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.grid import EMPTY, SHAPE_OF_SIDE, grid_with
from service.puzzles.sudoku.rules import Diagonal, Rules, in_order
from service.puzzles.sudoku.shape import Shape
from service.puzzles.sudoku.text import refusals
from service.puzzles.sudoku.text.characters import shown
from service.puzzles.sudoku.text.fpuzzles import cages, extras, writing
from service.puzzles.sudoku.text.fpuzzles.fields import (
    Object,
    malformed,
    number_in,
    objects_in,
    words_in,
)
from service.text.phrases import Phrase, Plural, Text

LONGEST_RULES = 2000
LONGEST_NAME = 100


@dataclass(frozen=True)
class Setting:
    """What a setter's file holds beside the grid."""

    title: str = ""
    author: str = ""
    rules_text: str = ""
    objection: Text | None = None
    """Why it must not be published, though it can be solved as it stands."""


def read(puzzle: Object) -> tuple[str, Setting]:
    """The grid and its setting, or `Refusal`."""
    shape = _shape(puzzle)
    cells = _cells(puzzle["grid"], shape)
    extras.refuse_unknown(puzzle, cells)
    rules = replace(
        shape,
        jigsaw=_regions(cells, shape),
        diagonals=tuple(each for each in Diagonal if _is_on(puzzle, extras.KEY_OF[each])),
        cages=cages.killer_cages(puzzle, shape),
    )
    extras.refuse_colours(cells, rules)
    clues = _clues(cells, rules)
    rules_text = _words(puzzle, "ruleset", "rules", LONGEST_RULES)
    return grid_with(clues, rules), Setting(
        title=_words(puzzle, "title", "title", LONGEST_NAME),
        author=_words(puzzle, "author", "author", LONGEST_NAME),
        # Players are told our own sentences anyway, and in their language.
        rules_text="" if rules_text == writing.ruleset(rules) else rules_text,
        objection=_disagreement(_solution(puzzle), clues, rules),
    )


def _shape(puzzle: Object) -> Rules:
    rows = puzzle.get("grid")
    if rows is None and "cells" in puzzle:
        raise Refusal(
            Phrase("That is SudokuPad's own JSON, which cannot be read. Export it for f-puzzles.")
        )
    if rows is None:
        raise Refusal(Phrase("That JSON has no “grid”, so it is no puzzle from f-puzzles."))
    if not isinstance(rows, list):
        raise malformed("grid")
    side = number_in(puzzle.get("size") or len(rows))
    if side is None:
        raise malformed("size")
    if side not in SHAPE_OF_SIDE:
        raise Refusal(Phrase("Its size is {side}×{side}. Only 9×9 and 6×6 are read.", side=side))
    return SHAPE_OF_SIDE[side]


def _cells(rows: Sequence[object], shape: Shape) -> list[Object]:
    if len(rows) != shape.side:
        raise refusals.row_count(len(rows), shape)
    cells: list[Object] = []
    for number, row in enumerate(rows, 1):
        cells += (its := objects_in(row, "grid"))
        if len(its) != shape.side:
            raise refusals.row_length(number, len(its), len(its), shape)
    return cells


def _is_on(found: Object, key: str) -> bool:
    if found.get(key) and found[key] not in (True, "true"):
        raise malformed(key)
    return bool(found.get(key))


def _regions(cells: Sequence[Object], shape: Shape) -> tuple[int, ...] | None:
    """None if they are the boxes. A cell names its region only where that is not its box."""
    boxes, regions = tuple(map(shape.box_of, shape.cells)), []
    for cell, box in enumerate(boxes):
        if (written := cells[cell].get("region", box)) is None:
            name = shape.name_of(cell)
            raise Refusal(Phrase("Every cell needs a region, but {cell} has none.", cell=name))
        if (region := number_in(written)) is None:
            raise malformed("region")
        regions.append(region)
    for region, count in Counter(regions).items():
        if count != shape.side:
            raise Refusal(
                Plural(
                    "A region needs {side} cells, but that of {cell} has {count} cell.",
                    "A region needs {side} cells, but that of {cell} has {count} cells.",
                    count,
                    side=shape.side,
                    cell=shape.name_of(regions.index(region)),
                )
            )
    return None if in_order(regions) == boxes else in_order(regions)


def _clues(cells: Sequence[Object], rules: Rules) -> str:
    """A `value` that is not `given` is a solver's entry, saved with the puzzle."""
    clues = "".join(_clue(cells[cell], rules.name_of(cell), rules) for cell in rules.cells)
    if not (clues.strip(EMPTY) or rules.cages) and any(cell.get("value") for cell in cells):
        raise Refusal(
            Phrase("None of its digits is marked as “given”, so they are entries and not clues.")
        )
    return clues


def _clue(cell: Object, name: str, shape: Shape) -> str:
    value = cell.get("value")
    if not _is_on(cell, "given") or value in (None, ""):
        return EMPTY
    digit = number_in(value)
    if not digit or digit > shape.side:
        raise refusals.no_digit(name, shown(str(value)), shape)
    return str(digit)


def _words(puzzle: Object, key: str, note: str, longest: int) -> str:
    both = (words_in(each, key, longest) for each in (puzzle.get(key), cages.notes(puzzle, note)))
    return words_in("\n".join(dict.fromkeys(both)), key, longest)


def _solution(puzzle: Object) -> list[int | None]:
    """A list or a string, in which a setter may leave cells open."""
    written = puzzle.get("solution") or cages.notes(puzzle, "solution")
    if isinstance(written, str):
        written = [each for each in written if each != "," and not each.isspace()]
    if not isinstance(written, list):
        raise malformed("solution")
    rows = (each if isinstance(each, list) else [each] for each in written)
    return [number_in(each) for row in rows for each in row]


def _disagreement(solution: Sequence[int | None], clues: str, rules: Rules) -> Text | None:
    """A whole solution that keeps our rules is the one that we find, so this takes no search."""
    if not any(solution):
        return None
    if len(solution) != len(clues) or any(each and each > rules.side for each in solution):
        return malformed("solution").reason
    stated = "".join(str(digit or clue) for digit, clue in zip(solution, clues, strict=True))
    changed = [cell for cell in rules.cells if clues[cell] not in (EMPTY, stated[cell])]
    if wrong := changed or rules.clashes(stated):
        return Phrase(
            "The “solution” in it does not fit the puzzle at {cell}. "
            "Either it is out of date, or the puzzle has a rule that its file does not hold.",
            cell=rules.name_of(wrong[0]),
        )
    return None
