"""Throwaway databases, on each engine."""

import os
from contextlib import contextmanager, nullcontext
from unittest import SkipTest
from uuid import uuid4

from sqlalchemy import URL, NullPool, create_engine, make_url

POSTGRESQL = "TEST_POSTGRESQL_URL"


@contextmanager
def postgresql_database(template="template1"):
    if POSTGRESQL not in os.environ:
        raise SkipTest(f"needs PostgreSQL: set {POSTGRESQL} to a scratch server")
    server = make_url(os.environ[POSTGRESQL]).set(drivername="postgresql+psycopg")
    name = f"puzzleday_test_{uuid4().hex}"
    with create_engine(server, isolation_level="AUTOCOMMIT", poolclass=NullPool).connect() as admin:
        admin.exec_driver_sql(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield server.set(database=name)
        finally:
            admin.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


def sqlite_url(path):
    return URL.create("sqlite", database=str(path))


def use(installation, url):
    installation.configure(database_url=url.render_as_string(hide_password=False))


def empty_database(engine_name, folder):
    if engine_name == "sqlite":
        return nullcontext(sqlite_url(folder / "empty.db"))
    return postgresql_database()
