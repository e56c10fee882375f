"""A migrated, empty database for each test, on each engine."""

import shutil
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import NullPool, create_engine, event, inspect

from harness.databases import empty_database, postgresql_database, sqlite_url
from service.db.database import Database
from service.db.schema import migrate
from tests.support.remembering import remember_statements

DISCONNECT_OTHERS = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()"""
# Changes with any table, index, constraint or trigger that is made or dropped.
SCHEMA = """SELECT sum(objid::bigint), (SELECT max(version_num) FROM alembic_version)
    FROM pg_depend"""
RESTART_IDS = "SELECT setval(seqrelid, seqstart, false) FROM pg_sequence"


def migrated(url):
    with closing(Database(url)) as database:
        migrate(database)
    return url


class ReusedPostgresql:
    """Emptying a database is several times quicker than making one."""

    def __init__(self):
        self._resources = ExitStack()
        self._make()

    def _make(self):
        self.url = migrated(self._resources.enter_context(postgresql_database()))
        self._engine = create_engine(self.url, isolation_level="AUTOCOMMIT", poolclass=NullPool)
        with self._engine.connect() as connection:
            self._schema = connection.exec_driver_sql(SCHEMA).one()
            tables = set(inspect(connection).get_table_names()) - {"alembic_version"}
        # In one statement, so that foreign keys are checked only when all rows have gone.
        deletions = ", ".join(f'"no {name}" AS (DELETE FROM "{name}")' for name in tables)
        self._delete_all = f"WITH {deletions} SELECT"

    def reset(self):
        with self._engine.connect() as connection:
            connection.exec_driver_sql(DISCONNECT_OTHERS)
            if connection.exec_driver_sql(SCHEMA).one() == self._schema:
                connection.exec_driver_sql(self._delete_all)
                connection.exec_driver_sql(RESTART_IDS)
                return
        self.close()
        self._make()

    def close(self):
        self._resources.close()


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    return migrated(sqlite_url(tmp_path_factory.mktemp("template") / "puzzleday.db")).database


@pytest.fixture(scope="session")
def reused_postgresql():
    with closing(ReusedPostgresql()) as postgresql:
        yield postgresql


@pytest.fixture(params=["sqlite", "postgresql"])
def engine_name(request):
    return request.param


@pytest.fixture
def empty_database_url(engine_name, tmp_path):
    with empty_database(engine_name, tmp_path) as url:
        yield url


@pytest.fixture
def database_url(engine_name, request, tmp_path):
    if engine_name == "sqlite":
        return sqlite_url(shutil.copy(request.getfixturevalue("sqlite_template"), tmp_path))
    postgresql = request.getfixturevalue("reused_postgresql")
    postgresql.reset()
    return postgresql.url


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        remember_statements(database.engine)
        if database.is_sqlite:
            event.listen(database.engine, "connect", never_sync)
        yield database


def never_sync(connection, _):
    connection.execute("PRAGMA synchronous = OFF")
