"""Bring the schema up to date, and tell whether it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import cache
from importlib.resources import files

from sqlalchemy import Connection, func, inspect, select

from service.db.base import Table
from service.db.database import Database

# Importing `service.club` declares the tables.
METADATA = Table.metadata
SCRIPTS = "migrations:."
MIGRATION_LOCK = 0x70757A7A


class Schema(Enum):
    EMPTY = auto()
    OLDER = auto()
    CURRENT = auto()
    NEWER = auto()


def migrate(database: Database) -> None:
    """Safe to run twice at once: the second waits, and then finds nothing to do."""
    with overhaul(database) as connection:
        upgrade(connection)


@contextmanager
def overhaul(database: Database, *pragmas: str) -> Iterator[Connection]:
    """A transaction in which tables may be altered or replaced. The pragmas are for SQLite."""
    with database.writers.connect() as connection:
        if database.is_sqlite:
            # Altering a table rebuilds it, which would delete its children.
            for pragma in ("foreign_keys = OFF", *pragmas):
                connection.connection.cursor().execute(f"PRAGMA {pragma}").close()
        # Such a connection must not go back to the pool.
        connection.detach()
        with connection.begin():
            if not database.is_sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            yield connection


def upgrade(connection: Connection, revision: str = "head") -> None:
    # Imported here: Alembic would cost every process that only asks `schema_of` 11 MB.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", SCRIPTS)
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def schema_of(database: Database) -> Schema:
    with database.engine.connect() as connection:
        revision = revision_of(connection)
    newest, *older = _revisions()
    if revision is None:
        return Schema.EMPTY
    if revision == newest:
        return Schema.CURRENT
    return Schema.OLDER if revision in older else Schema.NEWER


def revision_of(connection: Connection) -> str | None:
    """None for an empty database."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    return None if revision is None else str(revision)


@cache
def _revisions() -> list[str]:
    """The newest first. A script's name begins with its revision."""
    names = (script.name[:4] for script in files("migrations").joinpath("versions").iterdir())
    return sorted(filter(str.isdigit, names), reverse=True)
