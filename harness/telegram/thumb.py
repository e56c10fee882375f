"""Where a person taps to fill in a Sudoku. Rows count from the bottom, where a thumb finds them."""

from service.puzzles.sudoku.grid import EMPTY, MINI, digits_of, rules_of
from service.puzzles.sudoku.hints import walkthrough

# Below the digits are the tools and the ways out.
LAST_DIGITS = -3


def as_a_person_would(grid):
    """The empty cells, each as it becomes the easiest to find."""
    return [step.targets[0] for step in walkthrough(grid)]


def taps_for(grid, solution, cells):
    """(row, column) of each button, foreseen without a look at the board in between."""
    shape = rules_of(grid)
    empty = [cell for cell, clue in enumerate(digits_of(grid)) if clue == EMPTY]
    selected = empty[0]
    for cell in cells:
        digit = int(solution[cell])
        if shape.side == MINI.side:
            yield LAST_DIGITS - shape.side + shape.row_of(cell), shape.column_of(cell)
            yield LAST_DIGITS, digit - 1
            continue
        box = shape.boxes[shape.box_of(cell)]
        if selected not in box.cells:
            yield _on_the_pad(shape.box_of(cell), left=0)
            selected = next(each for each in empty if each in box.cells)
        if selected != cell:
            yield _on_the_pad(box.cells.index(cell), left=3)
            selected = cell
        yield LAST_DIGITS - 1 + (digit - 1) // 5, (digit - 1) % 5
        empty.remove(cell)


def _on_the_pad(index, left):
    return LAST_DIGITS - 4 + index // 3, left + index % 3
