"""A backup is a SQLite file with all the tables, whichever engine it was taken from."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL

from service.db import checksums, copying, schema
from service.db.database import Database
from service.db.datafile import SQLITE_HEADER
from service.db.driver import Bound, Driver
from service.db.mishaps import Mishap, Unusable, sqlite_code

TELLTALE_TABLES = {"alembic_version", "players", "puzzles", "attempts"}
OUR_TABLES = """SELECT name FROM sqlite_master
    WHERE type = 'table' AND name NOT IN ('alembic_version', 'sqlite_sequence')"""


class Refused(Exception):
    """Nothing has changed. The message is one line, for the operator."""


def save(database: Database, file: Path) -> int:
    """Write one snapshot, in the schema that the database has. Returns how many rows.

    The file is replaced only by a whole and sound one.
    """
    with scratch_file(file.parent) as draft:
        if database.is_sqlite:
            # Past the check on the file's place: this is also how a deleted one is rescued.
            with Driver(database.engine) as driver:
                driver.run(Bound("VACUUM INTO ?", (str(draft),)))
        else:
            _copy_postgresql(database, draft)
        rows = _count_if_sound(draft)
        checksums.add(draft)
        draft.replace(file)
    return rows


def _copy_postgresql(database: Database, draft: Path) -> None:
    with (
        closing(open_file(draft)) as backup,
        schema.overhaul(backup, "journal_mode = MEMORY") as target,
        database.read() as snapshot,
    ):
        source = snapshot.connection()
        schema.upgrade(target, schema.revision_of(source) or "base")
        copying.copy_rows(source, target, copying.tables_found_in(target))


def _count_if_sound(draft: Path) -> int:
    with closing(sqlite3.connect(draft)) as backup:
        if backup.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Unusable(Mishap.DAMAGED)
        tables = [name for (name,) in backup.execute(OUR_TABLES)]
        return sum(backup.execute(f'SELECT count(*) FROM "{t}"').fetchone()[0] for t in tables)


@contextmanager
def unpacked(file: Path) -> Iterator[Database]:
    """A checked copy of the backup, brought up to this version's schema."""
    with scratch_file() as copy, closing(open_file(copy)) as backup:
        with _blaming(file):
            _copy_if_sound(file, copy)
            if schema.schema_of(backup) is schema.Schema.NEWER:
                raise Refused(f"{file} was made by a newer puzzleday. Upgrade this one.")
            schema.migrate(backup)
            with backup.read() as session:
                copying.read_every_row(session.connection())
        yield backup


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    """Where there is no checksum, a changed bit can fail in any way at all."""
    try:
        yield
    except (Refused, OSError):
        raise
    except Exception as error:
        if sqlite_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise
        raise _damaged(file) from error


def _damaged(file: Path) -> Refused:
    return Refused(f"{file} is damaged, changed or cut short. Use another backup.")


def _copy_if_sound(file: Path, copy: Path) -> None:
    foreign = Refused(f"{file} is not a puzzleday backup.")
    if not checksums.header_of(file).startswith(SQLITE_HEADER):
        raise foreign
    with (
        closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as original,
        closing(sqlite3.connect(copy)) as duplicate,
    ):
        names = {name for (name,) in original.execute("SELECT name FROM sqlite_master")}
        if not names >= TELLTALE_TABLES:
            raise foreign
        if not checksums.is_unchanged(file):
            raise _damaged(file)
        original.backup(duplicate)
        if checksums.is_in(file):
            # A fault in an index is then the database's own, which `save` has no time to find.
            duplicate.execute("REINDEX")
        if not _is_sound(duplicate, file.stat().st_size):
            raise _damaged(file)


def _is_sound(backup: sqlite3.Connection, size: int) -> bool:
    # SQLite itself reads the missing end of a last page as zeros.
    (page_size,) = backup.execute("PRAGMA page_size").fetchone()
    return (
        size % page_size == 0
        and backup.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        and backup.execute("PRAGMA foreign_key_check").fetchone() is None
    )


@contextmanager
def scratch_file(within: Path | None = None) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".puzzleday-", dir=within) as folder:
        file = Path(folder, "backup.db")
        file.touch(mode=0o600)
        yield file


def open_file(file: Path) -> Database:
    return Database(URL.create("sqlite", database=str(file)))
