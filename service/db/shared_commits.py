"""On SQLite, transactions that wait together share one commit, and so one sync to disk."""

import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from sqlalchemy import Engine
from sqlalchemy.exc import IntegrityError

from service.db.base import Outdated
from service.db.driver import Bound, Driver, Rows

BEGIN, COMMIT, ROLLBACK = map(Bound, ("BEGIN IMMEDIATE", "COMMIT", "ROLLBACK"))

Outcome = list[Rows] | BaseException


@dataclass(eq=False)
class _Transaction:
    statements: Sequence[Bound]
    outcome: Outcome | None = None
    called: threading.Event = field(default_factory=threading.Event)


class SharedCommits:
    """The first in line runs them all, and then calls the first of those who came too late."""

    def __init__(self, engine: Engine, turn: Callable[[], AbstractContextManager[object]]) -> None:
        self._engine, self._turn = engine, turn
        self._lock = threading.Lock()
        self._line: list[_Transaction] = []

    def run(self, statements: Sequence[Bound]) -> list[Rows]:
        mine = _Transaction(statements)
        with self._lock:
            self._line.append(mine)
            is_first = self._line[0] is mine
        if not is_first:
            mine.called.wait()
        if mine.outcome is None:
            self._lead()
        if isinstance(mine.outcome, BaseException):
            raise mine.outcome
        return mine.outcome or []

    def _lead(self) -> None:
        batch = self._line[:1]
        try:
            with self._turn(), Driver(self._engine) as driver:
                batch = self._line[:]
                outcomes = _commit(driver, batch)
        except BaseException as error:
            outcomes = dict.fromkeys(batch, error)
        for each in batch:
            each.outcome = outcomes[each]
        with self._lock:
            del self._line[: len(batch)]
            following = self._line[:1]
        for each in (*following, *batch):
            each.called.set()


def _commit(driver: Driver, batch: Sequence[_Transaction]) -> dict[_Transaction, Outcome]:
    """If one fails, the rest start over. That is rare, and a savepoint for each costs a file."""
    failed: dict[_Transaction, Outcome] = {}
    while True:
        done: dict[_Transaction, Outcome] = {}
        driver.run(BEGIN)
        for each in (each for each in batch if each not in failed):
            try:
                done[each] = [driver.run(statement) for statement in each.statements]
            except (Outdated, IntegrityError) as error:
                failed[each] = error
                driver.run(ROLLBACK)
                break
        else:
            driver.run(COMMIT)
            return done | failed
