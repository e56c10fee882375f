"""Do costly work in other processes, which exist only while there has lately been some."""

import copyreg
import logging
import multiprocessing
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.util import Finalize
from random import SystemRandom
from typing import Any

from service.cli.costly_process import Failure
from service.cli.nursery import Starter, start_afresh
from service.club.core.costly import TOO_BUSY
from service.club.core.errors import Busy
from service.club.core.slots import Slots

# One asker keeps at most one of them busy.
PROCESSES = 2
IDLE_SECONDS = 300
NICENESS = 10
TRIES = 2

log = logging.getLogger(__name__)
# It has no state to send: the other process asks the operating system itself.
copyreg.pickle(SystemRandom, lambda _: (SystemRandom, ()))


class InAnotherProcess(Exception):
    """Holds the traceback, for the log."""


class ProcessPool:
    """It holds a line to each process, which ends when its line is closed."""

    def __init__(
        self,
        start: Starter = start_afresh,
        idle_seconds: float = IDLE_SECONDS,
        niceness: int = NICENESS,
    ) -> None:
        self._start, self._idle_seconds, self._niceness = start, idle_seconds, niceness
        self._slots = Slots(PROCESSES)
        self._lock = threading.Lock()
        self._idle: dict[Connection, threading.Timer] = {}
        # A process of `multiprocessing` waits for its children before it would close their lines.
        Finalize(None, self.close, exitpriority=100)

    def perform(self, function: Callable[..., Any], *args: object) -> Any:
        outcome = self._slots.run(self._ask, function, args)
        if isinstance(outcome, Failure):
            raise outcome.error from InAnotherProcess(outcome.traceback)
        return outcome

    def close(self) -> None:
        """Each process ends once its work in hand is done."""
        self._idle_seconds = 0
        while line := self._take_idle():
            line.close()

    def _ask(self, function: Callable[..., Any], args: tuple[object, ...]) -> object:
        line = self._take_idle()
        for _ in range(TRIES):
            try:
                line = line or self._new_line()
                line.send((function, args))
                outcome = line.recv()
            except (EOFError, OSError):
                log.warning("A process for costly work ended before its time.")
                line = None
            else:
                self._rest(line)
                return outcome
        raise Busy(TOO_BUSY)

    def _new_line(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        ours.send(self._niceness)
        with theirs:
            self._start(theirs)
        return ours

    def _take_idle(self) -> Connection | None:
        """The one that was used last, so that a second process ends when one is enough."""
        with self._lock:
            if not self._idle:
                return None
            line, timer = self._idle.popitem()
        timer.cancel()
        return line

    def _rest(self, line: Connection) -> None:
        timer = threading.Timer(self._idle_seconds, self._dismiss, (line,))
        timer.daemon = True
        with self._lock:
            self._idle[line] = timer
        timer.start()

    def _dismiss(self, line: Connection) -> None:
        with self._lock:
            if self._idle.pop(line, None):
                line.close()
