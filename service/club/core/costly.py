"""The one place for work that would keep other players waiting if a request did it itself.

The work is a pure function. It, its arguments and its result must pickle, and no transaction may
be open meanwhile. Whoever calls must be ready for `Busy`, so: first the work, then the writing.
"""

import operator
import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar, TypeVarTuple

from service.club.core.errors import Busy
from service.club.core.slots import Slots
from service.text.phrases import Phrase

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MOST_WAITING = 48
# A class shares one address.
MOST_WAITING_FOR_ONE_ASKER = 40
RESULTS_KEPT = 64
TOO_BUSY = Phrase("The server is very busy. Nothing has changed: try again in a few seconds.")

asker: ContextVar[Hashable] = ContextVar("asker", default=None)
"""Whom the work is for, such as a network address. Each has one piece of work done at a time."""


@dataclass
class _Share:
    waiting: int = 0
    one_at_a_time: Slots = field(default_factory=lambda: Slots(1))


class Costly:
    """Unless told how to `perform` it, does the work on the spot, as suits the scheduler.

    A server has `MOST_WAITING` threads more than its `slots`, and runs each request in a slot.
    """

    def __init__(self, perform: Callable[..., Any] = operator.call, slots: int = 1) -> None:
        self.slots = Slots(slots)
        self._perform: Callable[..., Any] = perform
        self._lock = threading.Lock()
        self._shares: dict[Hashable, _Share] = {}
        self._results: dict[Hashable, Future[Any]] = {}

    def with_slots(self, slots: int) -> "Costly":
        """For another server in this process, which has the work done in the same place."""
        return Costly(self._perform, slots)

    @property
    def waiting(self) -> int:
        return sum(share.waiting for share in list(self._shares.values()))

    def run(self, function: Callable[[*Arguments], T], *args: *Arguments) -> T:
        with self._waiting_in_line() as share:
            result: T = share.one_at_a_time.run(self._perform, function, *args)
        return result

    def run_if(self, is_costly: bool, function: Callable[[*Arguments], T], *args: *Arguments) -> T:
        """Quick work is done on the spot, and so is never refused."""
        return self.run(function, *args) if is_costly else function(*args)

    def cached(self, function: Callable[[*Arguments], T], *args: *Arguments) -> T:
        """For work with hashable arguments and always the same result. It is done once for all."""
        key = (function, args)
        future: Future[T] | None = self._results.get(key)
        if future and future.done():
            return future.result()
        with self._waiting_in_line() as share:
            mine: Future[T] = Future()
            with self._lock:
                future = self._results.setdefault(key, mine)
                if len(self._results) > RESULTS_KEPT:
                    del self._results[next(iter(self._results))]
            if future is mine:
                try:
                    mine.set_result(share.one_at_a_time.run(self._perform, function, *args))
                except BaseException as error:
                    with self._lock:
                        self._results.pop(key, None)
                    mine.set_exception(error)
            return future.result()

    @contextmanager
    def _waiting_in_line(self) -> Iterator[_Share]:
        # Work for nobody in particular shares with no other.
        who = asker.get() or object()
        with self._lock:
            share = self._shares.get(who) or _Share()
            if share.waiting >= MOST_WAITING_FOR_ONE_ASKER or self.waiting >= MOST_WAITING:
                raise Busy(TOO_BUSY)
            self._shares[who] = share
            share.waiting += 1
        try:
            with self.slots.given_up():
                yield share
        finally:
            with self._lock:
                share.waiting -= 1
                if not share.waiting:
                    del self._shares[who]
