"""Rows as an XLSX file, in which text is text, a number a number and a date a date."""

import pickle
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path

# A sheet has 2 ** 20, and one holds the headings.
MOST_ROWS = 2**20 - 1
NARROWEST = 12

Row = Sequence[str | int | date | None]


def spool(path: Path, batches: Iterable[Sequence[Row]]) -> None:
    """Keep the rows for `write`, which another process may run."""
    with path.open("wb") as file:
        for batch in batches:
            pickle.dump(batch, file)


def write(spooled: Path, path: Path, title: str, headings: Sequence[str]) -> None:
    """One row at a time is in memory."""
    from xlsxwriter import Workbook  # Only in the process that does it.

    with Workbook(path, {"constant_memory": True, "tmpdir": str(path.parent)}) as book:
        sheet, as_date = book.add_worksheet(title), book.add_format({"num_format": "yyyy-mm-dd"})
        # Or a spreadsheet would read the text afresh when its cell is edited.
        as_text = book.add_format({"num_format": "@"})
        sheet.set_column(0, len(headings) - 1, NARROWEST)
        sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        line = 0
        for line, row in enumerate(_rows(spooled), start=1):
            for column, value in enumerate(row):
                if isinstance(value, int):
                    sheet.write_number(line, column, value)
                elif isinstance(value, date):
                    sheet.write_datetime(line, column, value, as_date)
                elif value:
                    sheet.write_string(line, column, value, as_text)
        sheet.autofilter(0, 0, line, len(headings) - 1)


def _rows(spooled: Path) -> Iterator[Row]:
    with spooled.open("rb") as file:
        while file.peek(1):
            yield from pickle.load(file)
