"""What an answer does to a grid under way: it is a whole grid, some entries, or a bare row."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from service.puzzles.kind import Refusal
from service.puzzles.readings import Reading
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, MINI, rules_of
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
    grid: str
    read_as: Text | None = None
    """To be said back, if any of it had to be worked out."""


def read_answer(text: str, clues: str, progress: str) -> Answer:
    """The grid that the answer leaves, or a `Refusal`. It may have changed a clue."""
    refuse_if_too_long(text)
    if is_no_grid(text) and (entries := _named(text, clues)):
        return _entered(entries, progress)
    try:
        return Answer(read_grid(text, rules_of(clues)))
    except Refusal:
        if entries := _part_of_grid(text, clues, progress):
            return _entered(entries, progress)
        raise


def _part_of_grid(text: str, clues: str, progress: str) -> Entries:
    """Nothing if the text is best taken for a grid that went wrong."""
    shape = rules_of(clues)
    if rows := bare_rows(text, shape):
        return _rows_or_cells(text, rows, clues, progress)
    if sum(map(str.isdigit, text)) > len(clues) // 2 and not any(map(str.isalpha, text)):
        return _legal(text, clues)
    if entries := _named(text, clues):
        return entries
    if doubtful := _run_together(text, clues):
        raise _ask([doubtful])
    return ()


def _named(text: str, clues: str) -> Entries:
    meanings = [
        [entry for entry in entries if entry.keeps(clues)] or entries[:1]
        for entries in read_entries(text, clues)
    ]
    readings = list(islice(product(*meanings), MOST_READINGS + 1))
    if len(readings) > 1:
        raise _ask(readings)
    return readings[0]


def _legal(text: str, clues: str) -> Entries:
    """The text's entries, if it is of entries and none changes a clue."""
    with suppress(Refusal):
        entries = _named(text, clues)
        if all(entry.keeps(clues) for entry in entries):
            return entries
    return ()


def _run_together(text: str, clues: str) -> Entries:
    """`128345` is two entries, unless it is a row with a mistake in it."""
    digits = tidied(text).replace(" ", "")
    if not re.fullmatch(r"(\d{3}){2,3}", digits):
        return ()
    return _legal(" ".join(re.findall("...", digits)), clues)


def _rows_or_cells(text: str, rows: Sequence[str], clues: str, progress: str) -> Entries:
    """`617 945 382` is a row, or else three cells with their digits."""
    cells, placed = _legal(text, clues), _placed(text, rows, clues, progress)
    if cells and not all(_is_like_a_row(row, bool(placed)) for row in rows):
        return cells
    if len(placed) == 1:
        # A row must fit with no clash, or repeat enough clues; both, if it could be cells too.
        signs = [(fits(row, clues), _repeats_clues(row, clues)) for row in placed[0]]
        if all(map(all if cells else any, signs)):
            return placed[0]
    if not (cells or placed):
        cells = _run_together(text, clues)
    if readings := [*placed, cells] if cells else placed:
        raise _ask(readings)
    if len(rows) == 1:
        raise refusals.fits_nowhere(rows[0])
    return ()


def _is_like_a_row(marks: str, has_place: bool) -> bool:
    """A row repeats one digit at most, by a slip. So do many pairs of entries on a mini."""
    variety = len(set(marks))
    return variety >= len(marks) - 1 and (has_place or variety >= MINI.side)


def _placed(text: str, rows: Sequence[str], clues: str, progress: str) -> list[Entries]:
    """Each way to give every row a place of its own. More than a few are a grid that lacks some."""
    if len(rows) > rules_of(clues).side // 2:
        return []
    is_across = len(tidied(text).splitlines()) == len(rows)
    ways = product(*(places_for(row, clues, progress, is_across) for row in rows))
    return list(islice(filter(_are_apart, ways), MOST_READINGS + 1))


def _are_apart(rows: Entries) -> bool:
    cells = [cell for row in rows for cell in row.digits]
    return len(set(cells)) == len(cells)


def _repeats_clues(row: Entry, clues: str) -> bool:
    return sum(clues[cell] in CLUES for cell in row.digits) >= CLUES_TO_BE_SURE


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


def _entered(entries: Entries, progress: str) -> Answer:
    digits: dict[int, str] = {}
    for entry in entries:
        for cell, digit in entry.digits.items():
            # To erase a cell and then fill it is no contradiction.
            if digits.get(cell, EMPTY) not in (EMPTY, digit):
                raise refusals.given_both(rules_of(progress).name_of(cell), digits[cell], digit)
            digits[cell] = digit
    grid = "".join(digits.get(cell, digit) for cell, digit in enumerate(progress))
    inferred = [entry for entry in entries if entry.inferred]
    return Answer(grid, _label(inferred) if inferred else None)
