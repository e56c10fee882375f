"""Bring the schema up to date, and tell whether it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import cache

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from service.db.base import Table
from service.db.database import Database

# Importing `service.club` declares the tables.
METADATA = Table.metadata
MIGRATION_LOCK = 0x70757A7A


class Schema(Enum):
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


def upgrade(connection: Connection) -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def schema_of(database: Database) -> Schema:
    with database.engine.connect() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
    newest, *older = _revisions()
    if revision == newest:
        return Schema.CURRENT
    return Schema.OLDER if revision in (None, *older) else Schema.NEWER


@cache
def _revisions() -> list[str]:
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "migrations:.")
    return config
