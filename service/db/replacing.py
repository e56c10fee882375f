"""Replace all that a database holds, while nobody else uses it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, text
from sqlalchemy.exc import OperationalError

from service.db import copying, schema
from service.db.backups import Refused
from service.db.database import Database

SECONDS_TO_LET_GO = 2
OTHER_CLIENTS = text(
    "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend' "
    "AND datname = current_database() AND usename = session_user AND pid <> pg_backend_pid()"
)


@contextmanager
def alone_in(database: Database) -> Iterator[Connection]:
    """A transaction that begins by migrating.

    A running service would go on to write what it had read from the old data.
    """
    in_use = Refused("The database is in use. Stop every puzzleday process, then restore again.")
    alone = ("locking_mode = EXCLUSIVE", f"busy_timeout = {SECONDS_TO_LET_GO * 1000}")
    try:
        with schema.overhaul(database, *alone) as connection:
            if not database.is_sqlite and _has_other_clients(connection):
                raise in_use
            schema.upgrade(connection)
            yield connection
    except OperationalError as error:
        if getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise in_use from None
        raise


def replace_rows(source: Connection, target: Connection) -> int:
    """Returns how many rows."""
    copying.delete_rows(target)
    rows = copying.copy_rows(source, target, schema.METADATA)
    if target.dialect.name != "sqlite":
        target.exec_driver_sql(f"ANALYZE {', '.join(schema.METADATA.tables)}")
    return rows


def _has_other_clients(connection: Connection) -> bool:
    """PostgreSQL goes on listing a client for a moment after it has left."""
    deadline = time.monotonic() + SECONDS_TO_LET_GO
    while (others := connection.scalar(OTHER_CLIENTS)) and time.monotonic() < deadline:
        time.sleep(0.1)
        connection.exec_driver_sql("SELECT pg_stat_clear_snapshot()")
    return bool(others)
