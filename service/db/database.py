"""The engine, and the ways to read and write through it."""

import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, text
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import InvalidatePoolError
from sqlalchemy.orm import Session
from sqlalchemy.pool import ConnectionPoolEntry

from service.db import mishaps
from service.db.base import Table
from service.db.datafile import Datafile, unwritable_part
from service.db.driver import Bound, Driver, Rows
from service.db.mishaps import Mishap, Unusable
from service.db.prepared import Insert, Prepared, insert_into
from service.db.shared_commits import COMMIT, SharedCommits
from service.db.write_queue import WriteQueue

CONNECT_SECONDS = 5
# A round trip to see that a connection lives would double the cost of a quick query.
TRUSTED_FOR_SECONDS = 1
SECONDS_BETWEEN_LOOKS = 0.05
IS_READ_ONLY = text("SHOW transaction_read_only")
LAST_STEPS = "last steps"
# A connection that was used last has its plans and pages at hand, and a new one has none.
POOL: dict[str, Any] = {"pool_size": 15, "max_overflow": 0, "pool_use_lifo": True}

T = TypeVar("T")


class Database:
    def __init__(self, url: URL, create: bool = True) -> None:
        """Without `create`, a SQLite file that is missing is not made."""
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.file = Datafile.at(Path(url.database or "")) if self.is_sqlite else None
        self._in_place_until = 0.0
        self._turn: Callable[[], AbstractContextManager[object]]
        if self.file:
            self.engine = _sqlite_engine(url, partial(self.file.connect, create))
            self._readers = self.engine
            self._glancers = self.engine.execution_options(glances=True)
            self._turn = partial(self._sqlite_turn, self.file, WriteQueue(self.file.path))
        else:
            self.engine = _postgresql_engine(url)
            self._readers = self.engine.execution_options(
                isolation_level="REPEATABLE READ", postgresql_readonly=True
            )
            self._glancers = self.engine.execution_options(isolation_level="AUTOCOMMIT")
            self._turn = self._postgresql_turn
        event.listen(self.engine, "handle_error", lambda it: mishaps.behind(it.original_exception))
        self.writers = self.engine.execution_options(writes=True)
        self.dialect = self.engine.dialect
        self._shared_commits = SharedCommits(self.engine, self._turn)

    def fetch(self, query: Prepared, **values: object) -> Rows:
        """The quickest way to read: one prepared query, with no transaction."""
        self._require_lately_in_place()
        with Driver(self.engine) as driver:
            return driver.run(query.bind(self.dialect, **values))

    def commit(self, statements: Sequence[Bound]) -> list[Rows]:
        """The quickest way to write: one transaction, of statements that are all known before."""
        if self.is_sqlite:
            return self._shared_commits.run(statements)
        # Only a guard's answer is waited for. The last statements hold rows that everybody wants.
        rows, unsent = list[Rows](), list[Bound]()
        with self._turn(), Driver(self.engine) as driver:
            for statement in (Bound("BEGIN"), *statements, COMMIT):
                unsent.append(statement)
                if statement.is_guard or statement is COMMIT:
                    rows += driver.run_together(unsent)
                    unsent.clear()
        return rows[1:-1]

    def commit_one(self, statement: Prepared, **values: object) -> Rows:
        return self.commit([statement.bind(self.dialect, **values)])[0]

    def glance(self) -> Connection:
        """For a single query, which costs less than a session and a transaction around it would."""
        self._require_lately_in_place()
        return self._glancers.connect()

    @contextmanager
    def read(self) -> Iterator[Session]:
        """One snapshot of the data."""
        self._require_lately_in_place()
        # It ends in a commit: after a rollback, psycopg forgets the statements it has prepared.
        with Session(self._readers, expire_on_commit=False) as session, session.begin():
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """A transaction that commits unless the block raises."""
        with (
            self._turn(),
            Session(self.writers, expire_on_commit=False) as session,
            session.begin(),
        ):
            yield session
            session.flush()
            for step, gathered in session.info.pop(LAST_STEPS, {}).items():
                step(session.connection(), gathered)

    def require_writable(self) -> None:
        """Without writing, or waiting for a turn to."""
        if self.file:
            self._require_in_place()
            if unwritable_part(self.file.path):
                raise Unusable(Mishap.READ_ONLY)
            if not shutil.disk_usage(self.file.path).free:
                raise Unusable(Mishap.FULL)
        else:
            with self._turn(), self.glance() as connection:
                if connection.scalar(IS_READ_ONLY) == "on":
                    raise Unusable(Mishap.READ_ONLY)

    def close(self) -> None:
        """Drop the connections. The next use makes new ones."""
        self.engine.dispose()

    @contextmanager
    def _sqlite_turn(self, file: Datafile, queue: WriteQueue) -> Iterator[None]:
        self._require_in_place()
        with queue.turn():
            # A connection that was opened for reading only stays so.
            if file.opened_read_only and not unwritable_part(file.path):
                file.opened_read_only = False
                self.close()
            yield
        # Nobody may be told that it is kept unless the file was in its place after the commit.
        self._require_in_place()

    @contextmanager
    def _postgresql_turn(self) -> Iterator[None]:
        try:
            yield
        except Unusable:
            self.close()  # A new connection may reach a server that can be written to.
            raise

    def _require_in_place(self) -> None:
        if self.file and (mishap := self.file.mishap()):
            self._in_place_until = 0
            raise Unusable(mishap)

    def _require_lately_in_place(self) -> None:
        """For a read. Each look lets another thread in, which is dear under load."""
        if (now := time.monotonic()) >= self._in_place_until:
            self._require_in_place()
            self._in_place_until = now + SECONDS_BETWEEN_LOOKS


def upsert(session: Session, table: type[Table]) -> Insert:
    """An INSERT that takes an ON CONFLICT clause, on either database."""
    return insert_into(table, session.get_bind().dialect)


def leave_for_last(
    session: Session, step: Callable[[Connection, list[T]], None], items: Iterable[T]
) -> None:
    """For rows that every transaction wants: `step` gets all the items just before the commit."""
    session.info.setdefault(LAST_STEPS, {}).setdefault(step, []).extend(items)


def lock_table(session: Session, table: type[Table]) -> None:
    """Keep out other writers until the commit. On SQLite, there is only ever one."""
    if session.get_bind().dialect.name != "sqlite":
        session.connection().exec_driver_sql(f"LOCK TABLE {table.__tablename__} IN EXCLUSIVE MODE")


def _postgresql_engine(url: URL) -> Engine:
    engine = create_engine(
        url, hide_parameters=True, connect_args={"connect_timeout": CONNECT_SECONDS}, **POOL
    )

    @event.listens_for(engine, "checkout")
    def ping_if_idle(connection: DBAPIConnection, entry: ConnectionPoolEntry, _: object) -> None:
        now = time.monotonic()
        idle, entry.info["used_at"] = now - entry.info.get("used_at", now), now
        try:
            if idle > TRUSTED_FOR_SECONDS:
                engine.dialect.do_ping(connection)
        except engine.dialect.loaded_dbapi.Error as error:
            raise InvalidatePoolError from error

    return engine


def _sqlite_engine(url: URL, connect: Callable[[], object]) -> Engine:
    engine = create_engine(url, hide_parameters=True, creator=connect, **POOL)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        options = connection.get_execution_options()
        # A reader that turns writer fails at once if another has written, so writers say so first.
        if options.get("writes"):
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        elif not options.get("glances"):
            connection.exec_driver_sql("BEGIN")

    return engine
