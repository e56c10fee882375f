"""Save all data to a file, and load it again."""

import signal
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import click
from sqlalchemy.exc import DBAPIError

from service.cli.preparing import (
    known_schema,
    make_data_folder,
    prepare_database,
    set_log_aside,
    sqlite_file,
)
from service.cli.startup import one_line_errors, open_club
from service.club.admin import restoring
from service.club.core.errors import OUTAGES
from service.club.upkeep import daily_backups
from service.db import backups
from service.db.database import Database
from service.db.datafile import with_side_files
from service.db.mishaps import cause_of
from service.settings import SetupError, load_settings


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, resolve_path=True, path_type=Path))
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
@one_line_errors()
def backup(file: Path, overwrite: bool) -> None:
    """Save all data to FILE. The service may go on running."""
    settings = load_settings()
    prepare_database(settings, migrate=False)
    club = open_club(settings)
    with _failing_as(f"Nothing was saved to {file}"), closing(club.database):
        _require_free(file, sqlite_file(settings), overwrite)
        rows = backups.save(club.database, file)
        with suppress(*OUTAGES):  # A database that is full or read-only is worth saving most.
            daily_backups.note_one_by_hand(club)
    click.echo(f"Saved {rows:,} rows to {file}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--overwrite", is_flag=True, help="Replace the data that the database holds.")
@one_line_errors()
def restore(file: Path, overwrite: bool) -> None:
    """Load a backup, into SQLite or PostgreSQL. Stop the service first."""
    settings = load_settings()
    with (
        _failing_as("Nothing was restored"),
        backups.unpacked(file) as saved,
        closing(Database(settings.database)) as database,
    ):
        make_data_folder(settings)
        if (live := sqlite_file(settings)) and not live.exists():
            set_log_aside(live)
        with one_line_errors():
            known_schema(database)
        rows = restoring.restore(saved, database, overwrite)
    click.echo(f"Restored {rows:,} rows from {file}.")


def _require_free(file: Path, live: Path | None, overwrite: bool) -> None:
    if live and file in with_side_files(live.resolve()):
        raise SetupError(f"{file} is the database itself. Name another file.")
    if file.exists() and not file.is_file():
        raise SetupError(f"{file} is not an ordinary file. Name another.")
    if file.exists() and not overwrite:
        raise SetupError(f"{file} exists already. To replace it, add --overwrite.")


@contextmanager
def _failing_as(outcome: str) -> Iterator[None]:
    # Like Ctrl-C, so that no scratch file is left behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except backups.Refused as refusal:
        raise SetupError(str(refusal)) from None
    except (OSError, DBAPIError, sqlite3.Error) as error:
        raise SetupError(f"{outcome}: {cause_of(error)}.") from None
