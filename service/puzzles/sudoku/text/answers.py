"""What an answer does to a grid under way: it is a whole grid, some entries, or a bare row."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from service.puzzles.kind import Refusal
from service.puzzles.readings import Reading
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, MINI, digits_of, rules_of
from service.puzzles.sudoku.likeness import has_few_clues
from service.puzzles.sudoku.text import refusals
from service.puzzles.sudoku.text.characters import CLUES, refuse_if_too_long
from service.puzzles.sudoku.text.entries import Entry, is_no_grid, read_entries
from service.puzzles.sudoku.text.fitting import bare_rows, fits, places_for
from service.puzzles.sudoku.text.notation import tidied
from service.puzzles.sudoku.text.reader import read_grid
from service.text.phrases import Listing, Phrase, Text

MOST_READINGS = CLASSIC.side
MOST_ENTRIES_NAMED = 4
CLUES_TO_BE_SURE = 3

Entries = Sequence[Entry]


class Answer(NamedTuple):
    digits: str
    read_as: Text | None = None
    """To be said back, if any of it had to be worked out."""


def read_answer(text: str, grid: str, progress: str) -> Answer:
    """The digits that the answer leaves, or a `Refusal`. It may have changed a clue."""
    refuse_if_too_long(text)
    if is_no_grid(text) and (entries := _named(text, grid)):
        return _entered(entries, grid, progress)
    try:
        return Answer(read_grid(text, rules_of(grid)))
    except Refusal:
        if entries := _part_of_grid(text, grid, progress):
            return _entered(entries, grid, progress)
        raise


def _part_of_grid(text: str, grid: str, progress: str) -> Entries:
    """Nothing if the text is best taken for a grid that went wrong."""
    rules = rules_of(grid)
    if rows := bare_rows(text, rules):
        return _rows_or_cells(text, rows, grid, progress)
    if sum(map(str.isdigit, text)) > len(rules.cells) // 2 and not any(map(str.isalpha, text)):
        return _legal(text, grid)
    if entries := _named(text, grid):
        return entries
    if doubtful := _run_together(text, grid):
        raise _ask([doubtful])
    return ()


def _named(text: str, grid: str) -> Entries:
    meanings = [
        [entry for entry in entries if entry.keeps(digits_of(grid))] or entries[:1]
        for entries in read_entries(text, grid)
    ]
    readings = list(islice(product(*meanings), MOST_READINGS + 1))
    if len(readings) > 1:
        raise _ask(readings)
    return readings[0]


def _legal(text: str, grid: str) -> Entries:
    """The text's entries, if it is of entries and none changes a clue."""
    with suppress(Refusal):
        entries = _named(text, grid)
        if all(entry.keeps(digits_of(grid)) for entry in entries):
            return entries
    return ()


def _run_together(text: str, grid: str) -> Entries:
    """`128345` is two entries, unless it is a row with a mistake in it."""
    digits = tidied(text).replace(" ", "")
    if not re.fullmatch(r"(\d{3}){2,3}", digits):
        return ()
    return _legal(" ".join(re.findall("...", digits)), grid)


def _rows_or_cells(text: str, rows: Sequence[str], grid: str, progress: str) -> Entries:
    """`617 945 382` is a row, or else three cells with their digits."""
    cells, placed = _legal(text, grid), _placed(text, rows, grid, progress)
    if cells and not all(_is_like_a_row(row, bool(placed)) for row in rows):
        return cells
    if len(placed) == 1 and all(_is_sure(row, grid, progress, bool(cells)) for row in placed[0]):
        return placed[0]
    if not (cells or placed):
        cells = _run_together(text, grid)
    if readings := [*placed, cells] if cells else placed:
        raise refusals.fits_many_places(rows[0]) if readings[MOST_READINGS:] else _ask(readings)
    if len(rows) == 1:
        raise refusals.fits_nowhere(rows[0])
    return ()


def _is_sure(row: Entry, grid: str, progress: str, may_be_cells: bool) -> bool:
    """It must fit with no clash, or repeat enough clues; both, if it could be cells too."""
    rules, clues = rules_of(grid), digits_of(grid)
    if rules.variants and has_few_clues(grid):
        # A row with a slip in it may fit nothing but some empty row, so fitting is not enough.
        return fits(row, progress, rules) and _repeats(row, progress)
    signs = fits(row, clues, rules), _repeats(row, clues)
    return all(signs) if may_be_cells else any(signs)


def _is_like_a_row(marks: str, has_place: bool) -> bool:
    """A row repeats one digit at most, by a slip. So do many pairs of entries on a mini."""
    variety = len(set(marks))
    return variety >= len(marks) - 1 and (has_place or variety >= MINI.side)


def _placed(text: str, rows: Sequence[str], grid: str, progress: str) -> list[Entries]:
    """Each way to give every row a place of its own. More than a few are a grid that lacks some."""
    if len(rows) > rules_of(grid).side // 2:
        return []
    is_across = len(tidied(text).splitlines()) == len(rows)
    ways = product(*(places_for(row, grid, progress, is_across) for row in rows))
    return list(islice(filter(_are_apart, ways), MOST_READINGS + 1))


def _are_apart(rows: Entries) -> bool:
    cells = [cell for row in rows for cell in row.digits]
    return len(set(cells)) == len(cells)


def _repeats(row: Entry, digits: str) -> bool:
    return sum(digits[cell] in CLUES for cell in row.digits) >= CLUES_TO_BE_SURE


def _ask(readings: Sequence[Entries]) -> Refusal:
    if len(readings) > MOST_READINGS:
        return refusals.too_many_readings()
    return refusals.unclear(
        [Reading(_label(each), ", ".join(entry.spelled for entry in each)) for each in readings]
    )


def _label(entries: Entries) -> Text:
    labels = [entry.label for entry in entries[:MOST_ENTRIES_NAMED]]
    if more := len(entries[MOST_ENTRIES_NAMED:]):
        labels.append(Phrase("{count} more", count=more))
    return Listing(labels)


def _entered(entries: Entries, grid: str, progress: str) -> Answer:
    digits: dict[int, str] = {}
    for entry in entries:
        for cell, digit in entry.digits.items():
            # To erase a cell and then fill it is no contradiction.
            if digits.get(cell, EMPTY) not in (EMPTY, digit):
                raise refusals.given_both(rules_of(grid).name_of(cell), digits[cell], digit)
            digits[cell] = digit
    after = "".join(digits.get(cell, digit) for cell, digit in enumerate(progress))
    inferred = [entry for entry in entries if entry.inferred]
    return Answer(after, _label(inferred) if inferred else None)
