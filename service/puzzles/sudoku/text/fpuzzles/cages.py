"""A Killer's cages, and the notes that SudokuPad's setters keep in cages of their own."""

import re
from collections.abc import Iterator

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.rules import Cage
from service.puzzles.sudoku.shape import Shape
from service.puzzles.sudoku.text import refusals
from service.puzzles.sudoku.text.characters import shown
from service.puzzles.sudoku.text.fpuzzles.fields import Object, malformed, number_in, objects_in
from service.text.phrases import Phrase

KILLER, DRAWN = "killercage", "cage"

_CELL = re.compile(r"\s*R(\d\d?)C(\d\d?)\s*", re.IGNORECASE)
_NOTE = re.compile(r"(title|author|rules|solution|msg[a-z]+):(.*)", re.DOTALL)


def listed(puzzle: Object, key: str) -> list[Object]:
    """Without the notes."""
    return [cage for cage in objects_in(puzzle.get(key) or [], key) if not _note(cage)]


def notes(puzzle: Object, name: str) -> str:
    """A cage with the value "rules: …" is never drawn: it stands for the field of that name."""
    cages = (cage for key in (DRAWN, KILLER) for cage in objects_in(puzzle.get(key) or [], key))
    return "\n".join(note[2].strip() for note in map(_note, cages) if note and note[1] == name)


def killer_cages(puzzle: Object, shape: Shape) -> tuple[Cage, ...]:
    cages = list(dict.fromkeys(_cage(each, shape) for each in listed(puzzle, KILLER)))
    taken: set[int] = set()
    for cage in cages:
        if shared := taken.intersection(cage.cells):
            cell = shape.name_of(min(shared))
            raise Refusal(Phrase("Cages may not overlap, but {cell} is in two.", cell=cell))
        taken.update(cage.cells)
    return tuple(sorted(cages))


def _note(cage: Object) -> re.Match[str] | None:
    value = cage.get("value")
    return _NOTE.fullmatch(value) if isinstance(value, str) else None


def _cage(cage: Object, shape: Shape) -> Cage:
    cells = tuple(sorted(set(_cells(cage.get("cells"), shape))))
    first, value = shape.name_of(cells[0]), cage.get("value")
    if len(cells) > shape.side:
        raise Refusal(
            Phrase(
                "The cage at {cell} has {count} cells, so a digit would have to repeat in it.",
                cell=first,
                count=len(cells),
            )
        )
    label = "" if value is None else str(value).strip()
    if label and not number_in(value):
        raise Refusal(
            Phrase(
                "The cage at {cell} is marked “{label}”, which is not a sum.",
                cell=first,
                label=shown(label),
            )
        )
    return Cage(cells, number_in(value))


def _cells(names: object, shape: Shape) -> Iterator[int]:
    if not (names and isinstance(names, list)):
        raise malformed(KILLER)
    for name in names:
        match = _CELL.fullmatch(name) if isinstance(name, str) else None
        if match is None:
            raise malformed(KILLER)
        row, column = int(match[1]), int(match[2])
        if not (1 <= row <= shape.side and 1 <= column <= shape.side):
            raise refusals.no_cell(f"r{row}c{column}", shape)
        yield (row - 1) * shape.side + column - 1
