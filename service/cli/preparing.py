"""Make the database ready: see that it is the club's own and sound, back it up, and migrate it."""

import logging
import os
from contextlib import closing
from pathlib import Path

from service.club.core.club import system_clock
from service.club.core.errors import OUTAGES
from service.db import checksums, schema
from service.db.backup_folder import BackupFolder, Occasion
from service.db.database import Database
from service.db.datafile import is_a_backup, log_files, mark_if_unused, queue_file, unwritable_part
from service.db.mishaps import HOW_TO_REPLACE, cause_of
from service.settings import Settings, SetupError

log = logging.getLogger(__name__)


def prepare_database(settings: Settings, migrate: bool) -> None:
    """Make sure that the schema is this version's, and leave no connection open."""
    file, traces = sqlite_file(settings), _traces_of_a_club(settings)
    if migrate:
        make_data_folder(settings)
    # Before SQLite makes an empty file, and drops the log of the one that may yet be put back.
    if file and not _holds_anything(file):
        if traces or not migrate:
            raise SetupError(
                traces or f"There is no database at {file}. Run `puzzleday migrate` to make one."
            )
    elif file and migrate:
        _accept_if_a_backup(file)
    with closing(Database(settings.database)) as database:
        found = known_schema(database)
        if found is schema.Schema.EMPTY and traces:
            raise SetupError(traces)
        if not migrate and found is not schema.Schema.CURRENT:
            raise SetupError("The database is not up to date. Run `puzzleday migrate` first.")
        if migrate:
            _bring_up_to_date(database, found, backup_folder(settings))
    if file and migrate:
        mark_if_unused(file)


def forget_earlier_club(settings: Settings) -> None:
    """Let a new one begin where one has been lost. It deletes no data."""
    file = sqlite_file(settings)
    if not file or _holds_anything(file):
        with closing(Database(settings.database)) as database:
            if known_schema(database) is not schema.Schema.EMPTY:
                raise SetupError("The database holds a club. Move it away to begin a new one.")
    backup_folder(settings).set_aside()
    if file:
        queue_file(file).unlink(missing_ok=True)


def _traces_of_a_club(settings: Settings) -> str | None:
    """What to say if the database turns out empty, although a club has been kept in it."""
    file, saved = sqlite_file(settings), [each.file for each in backup_folder(settings).made()]
    if not (saved or (file and os.path.lexists(queue_file(file)))):
        return None
    saved += file.parent.glob("rescued-*.db") if file else ()
    newest = max(saved, key=os.path.getmtime, default="FILE")
    return (
        f"The database {f'at {file} ' if file else ''}is missing or empty, but a club was kept "
        f"there. Put it back, or run `puzzleday restore {newest}`. "
        "To begin a new club instead, run `puzzleday migrate --afresh`."
    )


def _holds_anything(file: Path) -> bool:
    try:
        return file.stat().st_size > 0
    except FileNotFoundError:
        return False
    except OSError as error:
        raise SetupError(
            f"The database at {file} cannot be opened: {error.strerror}. "
            "Check PUZZLEDAY_DATA_DIR, and run this as the service's user."
        ) from None


def _accept_if_a_backup(file: Path) -> None:
    if is_a_backup(file):
        if not checksums.is_unchanged(file):
            raise SetupError(f"{file} is a backup that is damaged or changed. Use another.")
        log.warning("A backup has taken the place of %s, and the club goes on from it.", file)
        set_log_aside(file)


def set_log_aside(file: Path) -> None:
    """It belongs to a database that has been moved away. SQLite would apply it, or delete it."""
    wal, index = log_files(file)
    if wal.exists():
        log.warning("The log of the database before is now %s.", wal.replace(f"{wal}.displaced"))
        index.unlink(missing_ok=True)


def _bring_up_to_date(database: Database, found: schema.Schema, folder: BackupFolder) -> None:
    if database.file:
        require_sound(database, database.file.path)
    if found is schema.Schema.OLDER and folder.keep:
        _back_up_first(database, folder)
    if found is not schema.Schema.CURRENT:
        schema.migrate(database)


def _back_up_first(database: Database, folder: BackupFolder) -> None:
    try:
        with folder.turn():
            if schema.schema_of(database) is schema.Schema.OLDER:
                file = folder.add(database, Occasion.UPGRADE, system_clock())
                log.info("Saved the database as %s before upgrading it.", file)
    except (OSError, *OUTAGES) as error:
        raise SetupError(
            f"The database was not upgraded, since no backup could be saved in {folder.path} "
            f"first: {cause_of(error)}. Set PUZZLEDAY_BACKUP_DIR to another folder, "
            "or PUZZLEDAY_BACKUP_KEEP to 0 to go without."
        ) from None


def require_sound(database: Database, file: Path, check: str = "quick_check") -> None:
    with database.glance() as connection:
        if connection.exec_driver_sql(f"PRAGMA {check}(1)").scalar() != "ok":
            raise SetupError(f"The database at {file} is damaged. {HOW_TO_REPLACE}")
    # One command run as root can leave a side file that the service cannot write to.
    if path := unwritable_part(file):
        raise SetupError(f"This user cannot write to {path}. Change its owner or its mode.")


def known_schema(database: Database) -> schema.Schema:
    found = schema.schema_of(database)
    if found is schema.Schema.NEWER:
        raise SetupError("The database was made by a newer puzzleday. Upgrade this one.")
    return found


def backup_folder(settings: Settings) -> BackupFolder:
    return BackupFolder(settings.backups, settings.backup_keep, settings.database)


def sqlite_file(settings: Settings) -> Path | None:
    url = settings.database
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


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
