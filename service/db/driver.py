"""Run prepared statements on the driver itself, for the few paths that must be quick.

Through SQLAlchemy's connections and sessions, a solve took more than twice the processor time.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from service.db import mishaps
from service.db.base import Outdated

Rows = Sequence[Sequence[Any]]


class Bound(NamedTuple):
    """A statement with its values, ready for the driver."""

    sql: str
    parameters: Any = ()
    convert: Callable[[Sequence[Any]], Sequence[Any]] | None = None
    """For each row that it returns; None if it returns none."""
    is_guard: bool = False
    """If it returns no row, what was read is `Outdated`."""

    def rows_of(self, fetch: Callable[[], Rows]) -> Rows:
        rows = [self.convert(row) for row in fetch()] if self.convert else []
        if self.is_guard and not rows:
            raise Outdated
        return rows


class Driver:
    """One of an engine's connections, on which each statement commits until one says BEGIN."""

    def __init__(self, engine: Engine) -> None:
        self._dialect = engine.dialect
        self._failure = engine.dialect.loaded_dbapi.Error
        try:
            self._pooled = engine.raw_connection()
        except self._failure as error:
            raise self._as_sqlalchemys(error) from None
        self._connection = cast(Any, self._pooled.driver_connection)
        self._cursor = self._connection.cursor()
        if self._dialect.name != "sqlite":
            self._connection.autocommit = True

    def __enter__(self) -> "Driver":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            self._cursor.close()
            if failure:
                self._connection.rollback()
            if self._dialect.name != "sqlite":
                self._connection.autocommit = False
        except self._failure as error:
            self._pooled.invalidate(error)
        self._pooled.close()

    def run(self, statement: Bound) -> Rows:
        try:
            self._cursor.execute(statement.sql, statement.parameters)
            return statement.rows_of(self._cursor.fetchall)
        except self._failure as error:
            raise self._as_sqlalchemys(error) from None

    def run_together(self, statements: Sequence[Bound]) -> list[Rows]:
        """In one round trip to PostgreSQL. After a failure, the rest are not run."""
        try:
            with self._connection.pipeline():
                sent = [self._connection.execute(each.sql, each.parameters) for each in statements]
            return [each.rows_of(at.fetchall) for each, at in zip(statements, sent, strict=True)]
        except self._failure as error:
            raise self._as_sqlalchemys(error) from None

    def _as_sqlalchemys(self, error: Exception) -> Exception:
        return mishaps.behind(error) or DBAPIError.instance(
            None, None, error, self._failure, dialect=self._dialect
        )
