"""What every command does first: read the settings, set up the log, and open the database."""

import getpass
import logging
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import click
from sqlalchemy.exc import ArgumentError, DBAPIError

from service.cli.censor import Censor
from service.club.core.club import Club
from service.club.core.costly import Costly
from service.club.core.errors import ClubError
from service.club.wiring import HOOKS
from service.db import schema
from service.db.database import Database
from service.settings import Settings, SetupError

DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
HOW_TO_REPLACE = (
    "Move its file away, with any -wal and -shm files beside it, and run `puzzleday restore FILE`."
)

log = logging.getLogger(__name__)


@contextmanager
def one_line_errors() -> Iterator[None]:
    """Show what the operator can mend as a sentence, not as a traceback."""
    try:
        yield
    except (SetupError, ClubError) as error:
        raise click.ClickException(str(error)) from None
    except (DBAPIError, ArgumentError) as error:
        advice = "Check PUZZLEDAY_DATABASE_URL and PUZZLEDAY_DATA_DIR."
        if getattr(getattr(error, "orig", None), "sqlite_errorcode", None) in DAMAGED:
            advice = HOW_TO_REPLACE
        raise click.ClickException(
            f"The database cannot be used: {cause_of(error)}. {advice}"
        ) from None


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement and the row that follow them."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")


def start_log() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(Censor("%(asctime)s %(levelname)-7s %(message)s", "%Y-%m-%d %H:%M:%S"))
    # Libraries stay at WARNING: below it, httpx prints every URL.
    logging.basicConfig(handlers=[handler])
    for ours in ("service", "bot"):
        logging.getLogger(ours).setLevel(logging.INFO)
    # It warns of every tick that it skips while a long pass is still running.
    logging.getLogger("apscheduler.scheduler").setLevel(logging.ERROR)
    # Python would print these by itself, past the censor.
    logging.captureWarnings(True)
    sys.excepthook = lambda _, error, __: log.critical("A process failed.", exc_info=error)
    threading.excepthook = lambda it: log.critical("A thread failed.", exc_info=it.exc_value)


def open_club(settings: Settings, costly: Costly | None = None) -> Club:
    return Club(
        Database(settings.database),
        settings.zone,
        settings.lineup,
        HOOKS,
        settings.speed_check,
        settings.admin_telegram_ids,
        settings.members_only,
        settings.club_name,
        costly=costly or Costly(),
    )


def ready_club(settings: Settings) -> Club:
    """For a one-off command, which does not migrate."""
    prepare_database(settings, migrate=False)
    return open_club(settings)


def admin_name() -> str:
    """For the admins' log."""
    # In a container, the user's number may have no name.
    with suppress(KeyError, OSError):
        return f"cli:{getpass.getuser()}"
    return "cli"


def prepare_database(settings: Settings, migrate: bool) -> None:
    """Make sure that the schema is this version's, and leave no connection open."""
    if migrate:
        make_data_folder(settings)
    elif file := sqlite_file(settings):
        _require_file(file)
    with closing(Database(settings.database)) as database:
        if known_schema(database) is schema.Schema.OLDER:
            if not migrate:
                raise SetupError("The database is not up to date. Run `puzzleday migrate` first.")
            schema.migrate(database)


def _require_file(file: Path) -> None:
    try:
        file.stat()
    except FileNotFoundError:
        raise SetupError(
            f"There is no database at {file}. Run `puzzleday migrate` to make one."
        ) from None
    except OSError as error:
        raise SetupError(
            f"The database at {file} cannot be opened: {error.strerror}. "
            "Check PUZZLEDAY_DATA_DIR, and run this as the service's user."
        ) from None


def known_schema(database: Database) -> schema.Schema:
    found = schema.schema_of(database)
    if found is schema.Schema.NEWER:
        raise SetupError("The database was made by a newer puzzleday. Upgrade this one.")
    return found


def sqlite_file(settings: Settings) -> Path | None:
    url = settings.database
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def with_side_files(file: Path) -> list[Path]:
    """A SQLite database, its log, the log's index and the writers' queue."""
    return [Path(f"{file}{end}") for end in ("", "-wal", "-shm", "-queue")]


def make_data_folder(settings: Settings) -> None:
    if not (file := sqlite_file(settings)):
        return
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(
            f"The data directory {file.parent} cannot be made: {error.strerror}. "
            "Check PUZZLEDAY_DATA_DIR."
        ) from None
