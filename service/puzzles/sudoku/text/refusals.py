"""Every reason for which a text is not read, in the words that the player sees."""

from collections.abc import Sequence

from service.puzzles.kind import Refusal
from service.puzzles.readings import NoAnswer, Reading, Unclear
from service.puzzles.sudoku.shape import Shape
from service.puzzles.sudoku.text.characters import shown
from service.text.phrases import Choice, Phrase, Plural, Text


def no_grid() -> NoAnswer:
    return NoAnswer(
        Phrase(
            "There is no Sudoku grid in that text. "
            "Send the digits row by row, with a dot for each empty cell."
        )
    )


def several_grids() -> Refusal:
    return Refusal(Phrase("That text holds two or more different grids. Send just one."))


def other_shape(found: Shape, wanted: Shape) -> Refusal:
    return Refusal(
        Phrase(
            "That is a {found}×{found} grid, but this puzzle is {side}×{side}.",
            found=found.side,
            side=wanted.side,
        )
    )


def apparently_other_shape(found: Shape, wanted: Shape) -> Refusal:
    return Refusal(
        Phrase(
            "That looks like a {found}×{found} grid, but this puzzle is {side}×{side}.",
            found=found.side,
            side=wanted.side,
        )
    )


def stray(row: int, character: str, shape: Shape) -> Refusal:
    return Refusal(
        Phrase(
            "A cell is a digit from 1 to {side}, or a dot if empty, but row {row} holds {stray}.",
            side=shape.side,
            row=row,
            stray=shown(character),
        )
    )


def row_length(row: int, count: int, total: int, shape: Shape) -> Refusal:
    if total == len(shape.cells):
        return Refusal(
            Plural(
                "A row needs {side} cells, but row {row} has {count} cell, "
                "though there are {total} in all.",
                "A row needs {side} cells, but row {row} has {count} cells, "
                "though there are {total} in all.",
                count,
                side=shape.side,
                row=row,
                total=total,
            )
        )
    return Refusal(
        Plural(
            "A row needs {side} cells, but row {row} has {count} cell.",
            "A row needs {side} cells, but row {row} has {count} cells.",
            count,
            side=shape.side,
            row=row,
        )
    )


def row_count(count: int, shape: Shape) -> Refusal:
    return Refusal(
        Plural(
            "A {side}×{side} grid needs {side} rows, but there is {count} row.",
            "A {side}×{side} grid needs {side} rows, but there are {count} rows.",
            count,
            side=shape.side,
        )
    )


def cell_count(count: int, shape: Shape) -> Refusal:
    return Refusal(
        Plural(
            "A {side}×{side} grid needs {area} cells, but there is {count} cell.",
            "A {side}×{side} grid needs {area} cells, but there are {count} cells.",
            count,
            side=shape.side,
            area=len(shape.cells),
        )
    )


def no_rows(groups: Sequence[str], shape: Shape) -> Refusal:
    return Refusal(
        Plural(
            "The {count} cell that begins “{start}” does not divide into rows of {side}.",
            "The {count} cells that begin “{start}” do not divide into rows of {side}.",
            sum(map(len, groups)),
            start=shown(" ".join(groups)),
            side=shape.side,
        )
    )


def row_or_header(cells: str) -> Refusal:
    return Refusal(
        Phrase(
            "The line {cells} may be a row or a header of column numbers. "
            "Label the rows, or send the whole grid on one line.",
            cells=cells,
        )
    )


def cells_or_labels() -> Refusal:
    return Refusal(
        Phrase("The first column may hold row numbers or cells. Write 0 in the empty cells.")
    )


def shuffled_columns(labels: Sequence[str]) -> Refusal:
    return Refusal(
        Phrase(
            "The columns are labelled {labels}, which is out of order. Send them from the left.",
            labels=" ".join(labels),
        )
    )


def shuffled_rows(labels: Sequence[str]) -> Refusal:
    return Refusal(
        Phrase(
            "The rows are labelled {labels}, which is out of order. Send them from the top.",
            labels=" ".join(labels),
        )
    )


def no_entry(text: str) -> Refusal:
    return Refusal(
        Phrase(
            "“{text}” is not an entry. Write a cell and its digit, as in r3c5 7.", text=shown(text)
        )
    )


def no_cell(name: str, shape: Shape) -> Refusal:
    return Refusal(
        Phrase("There is no cell {cell} in a {side}×{side} grid.", cell=name, side=shape.side)
    )


def no_unit(name: str, shape: Shape) -> Refusal:
    return Refusal(
        Phrase("There is no “{name}” in a {side}×{side} grid.", name=name, side=shape.side)
    )


def no_boxes() -> Refusal:
    return Refusal(
        Phrase("A jigsaw has no boxes, and its regions no numbers. Name a row, column or cell.")
    )


def no_digit(cell: str, value: str, shape: Shape) -> Refusal:
    return Refusal(
        Phrase(
            "The cell {cell} cannot hold {value}: the digits run from 1 to {side}.",
            cell=cell,
            value=value,
            side=shape.side,
        )
    )


def given_both(cell: str, first: str, second: str) -> Refusal:
    return Refusal(
        Phrase(
            "The cell {cell} is given both {first} and {second}.",
            cell=cell,
            first=first,
            second=second,
        )
    )


def unit_length(unit: Text, count: int, shape: Shape) -> Refusal:
    return Refusal(
        Plural(
            "In your message {unit} has {count} cell, but it needs {side}. Write a dot for a gap.",
            "In your message {unit} has {count} cells, but it needs {side}. Write a dot for a gap.",
            count,
            unit=unit,
            side=shape.side,
        )
    )


def fits_nowhere(row: str) -> Refusal:
    return Refusal(
        Phrase(
            "That fits the clues of no row. Look for a typo, or name it, as in “row 2: {row}”.",
            row=row,
        )
    )


def fits_many_places(row: str) -> Refusal:
    return Refusal(
        Phrase("That fits too many places. Name each row, as in “row 2: {row}”.", row=row)
    )


def too_many_readings() -> Refusal:
    return Refusal(Phrase("That can be read in too many ways. Send one part at a time."))


def unclear(readings: Sequence[Reading]) -> Unclear:
    options = Choice(
        Phrase("{meaning} (send “{answer}”)", meaning=each.label, answer=each.answer)
        for each in readings
    )
    return Unclear(Phrase("Do you mean {readings}?", readings=options), readings)
