"""A player's pencil marks: each cell's digits, with commas between, as the web board keeps them."""

from collections.abc import Sequence

from service.puzzles.sudoku.grid import EMPTY, rules_of


def read_notes(notes: str, grid: str) -> tuple[str, ...]:
    """Any client of the API may have stored them, in a form of its own that shows as none."""
    rules = rules_of(grid)
    marks = (notes + "," * len(rules.cells)).split(",")[: len(rules.cells)]
    return tuple(digits if set(digits) <= set(rules.digits) else "" for digits in marks)


def write_notes(marks: Sequence[str]) -> str:
    return ",".join(marks).rstrip(",")


def with_marks(notes: str, grid: str, cell: int, digits: set[str]) -> str:
    marks = list(read_notes(notes, grid))
    marks[cell] = "".join(sorted(digits))
    return write_notes(marks)


def notes_after(grid: str, notes: str, before: str, after: str) -> str:
    """Entering a digit rubs it out of the notes that it rules out."""
    were, peers = read_notes(notes, grid), rules_of(grid).peers
    marks = list(were)
    for cell, digit in enumerate(after):
        if digit not in (EMPTY, before[cell]):
            for peer in peers[cell]:
                marks[peer] = marks[peer].replace(digit, "")
    return notes if tuple(marks) == were else write_notes(marks)
