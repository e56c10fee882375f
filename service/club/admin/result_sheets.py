"""The dailies' results as CSV or XLSX, in pieces: a million rows need no more memory than ten."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

from sqlalchemy import Select, case, func, select

from service.club.admin import workbooks
from service.club.calendar import days
from service.club.calendar.spans import require_order
from service.club.calendar.tables import PuzzleRow
from service.club.core import admin_log
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.club.players.tables import PlayerRow
from service.club.progress.standing import Standing
from service.club.progress.tables import ResultRow
from service.text.phrases import Phrase

FILE_NAME = "puzzleday-results"
BATCH = 2000
PIECE = 64 * 1024
# Without it, Excel reads the file in the computer's own code page.
BYTE_ORDER_MARK = "\ufeff"
HEADINGS = (
    "date",
    "level",
    "puzzle_id",
    "player_id",
    "name",
    "standing",
    "rank",
    "score_ms",
    "elapsed_ms",
    "points",
    "replaced",
)
LIKE_A_FORMULA_OR_VALUE = re.compile(r"""[-+=@'".(\d]|(?:true|false)\s*$""", re.IGNORECASE)


def export(
    club: Club, admin: str, first: str = "", last: str = "", most_rows: int | None = None
) -> Iterator[str]:
    """As CSV. An end that is left empty is open. Any refusal comes before the first piece."""
    since, until = _days(club, first, last, most_rows)
    _log(club, admin, since, until)
    return _sheet(club, since, until)


def workbook(
    club: Club, admin: str, first: str = "", last: str = "", most_rows: int = workbooks.MOST_ROWS
) -> Iterator[bytes]:
    """The same rows as XLSX, where no name needs guarding. It is costly work."""
    since, until = _days(club, first, last, most_rows)
    with ExitStack() as until_sent:
        folder = Path(until_sent.enter_context(TemporaryDirectory(prefix="puzzleday-")))
        spooled, book = folder / "rows", folder / "book.xlsx"
        with club.database.read() as session:
            batches = session.connection().execute(_results(since, until)).partitions()
            workbooks.spool(spooled, (list(map(tuple, batch)) for batch in batches))
        club.costly.run(workbooks.write, spooled, book, "results", HEADINGS)
        _log(club, admin, since, until)
        return _pieces(book, until_sent.pop_all())


def _pieces(path: Path, cleaning: ExitStack) -> Iterator[bytes]:
    with cleaning, path.open("rb") as file:
        yield from iter(partial(file.read, PIECE), b"")


def _days(club: Club, first: str, last: str, most_rows: int | None) -> tuple[date, date]:
    since = days.read_date(club, first) if first else date.min
    until = days.read_date(club, last) if last else date.max
    require_order(since, until)
    if most_rows and _has_more(club, since, until, most_rows):
        too_many = Phrase(
            "Those days have more than {count} results, which is too many for this file. "
            "Choose fewer days, or download the CSV from the admin pages.",
            count=format(most_rows, ","),
        )
        raise Invalid(too_many)
    return since, until


def _has_more(club: Club, since: date, until: date, rows: int) -> bool:
    theirs = select(ResultRow.puzzle_id).join(PuzzleRow).where(PuzzleRow.day.between(since, until))
    with club.database.glance() as connection:
        return connection.scalar(theirs.offset(rows).limit(1)) is not None


def _log(club: Club, admin: str, since: date, until: date) -> None:
    span = f" from {since}" * (since > date.min) + f" to {until}" * (until < date.max)
    admin_log.note(club, admin, "export", f"results{span}")


def _sheet(club: Club, since: date, until: date) -> Iterator[str]:
    """By way of a file, so that a slow download keeps no transaction open."""
    yield BYTE_ORDER_MARK
    with TemporaryFile("w+", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(HEADINGS)
        with club.database.read() as session:
            rows = session.connection().execute(_results(since, until))
            sheet.writerows((*row[:4], as_text(row.name), *row[5:]) for row in rows)
        file.seek(0)
        while piece := file.read(PIECE):
            yield piece


def _results(since: date, until: date) -> Select[*tuple[Any, ...]]:
    standing, score_ms = ResultRow.standing, ResultRow.score_ms
    rank = func.rank().over(partition_by=(ResultRow.puzzle_id, standing), order_by=score_ms)
    # Of a player's results at one level of a day, the boards count only the best.
    in_its_slot = func.row_number().over(
        partition_by=(PuzzleRow.day, PuzzleRow.level, ResultRow.player_id),
        order_by=(ResultRow.points.desc(), ResultRow.attempt_id),
    )
    by_standing = case(*((standing == each, place) for place, each in enumerate(Standing)))
    return (
        select(
            PuzzleRow.day,
            PuzzleRow.level,
            PuzzleRow.id,
            PlayerRow.id,
            case((PlayerRow.hidden, ""), else_=PlayerRow.name).label("name"),
            standing,
            case((standing == Standing.RANKED, rank)),
            score_ms,
            ResultRow.elapsed_ms,
            case((in_its_slot == 1, ResultRow.points), else_=0),
            case((PuzzleRow.retired_at.is_not(None), "yes")),
        )
        .join_from(ResultRow, PuzzleRow)
        .join_from(ResultRow, PlayerRow)
        .where(PuzzleRow.day.between(since, until))
        .order_by(PuzzleRow.day, PuzzleRow.id, by_standing, score_ms, ResultRow.attempt_id)
        .execution_options(yield_per=BATCH)
    )


def as_text(name: str) -> str:
    """An apostrophe makes a cell text. Some spreadsheets also start a cell at each semicolon."""
    return ";".join(f"'{part}" if _is_misread(part) else part for part in name.split(";"))


def _is_misread(cell: str) -> bool:
    return bool(LIKE_A_FORMULA_OR_VALUE.match(unicodedata.normalize("NFKC", cell).lstrip()))
