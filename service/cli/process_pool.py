"""Do costly work in other processes, which exist only while there has lately been some."""

import copyreg
import logging
import multiprocessing
import threading
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.util import Finalize
from random import SystemRandom
from typing import Any

from service.cli import costly_process
from service.cli.stop_signals import hold_stop_signals, stop_signals_held
from service.club.core.costly import TOO_BUSY
from service.club.core.errors import Busy

# One asker keeps at most one of them busy.
PROCESSES = 2
IDLE_SECONDS = 300
TRIES = 2

log = logging.getLogger(__name__)
# It has no state to send: the other process asks the operating system itself.
copyreg.pickle(SystemRandom, lambda _: (SystemRandom, ()))


class ProcessPool:
    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        self._idle_seconds = idle_seconds
        self._lock = threading.Lock()
        self._executor: ProcessPoolExecutor | None = None
        self._idle_timer: threading.Timer | None = None
        # A process of `multiprocessing` waits for its children before it would end their pool.
        Finalize(None, self.close, exitpriority=100)

    def perform(self, function: Callable[..., Any], *args: object) -> Any:
        for _ in range(TRIES):
            try:
                return self._submit(function, *args).result()
            except BrokenProcessPool:
                log.warning("A process for costly work ended before its time.")
        raise Busy(TOO_BUSY)

    def close(self) -> None:
        """The work in hand is finished first. More work would start new processes."""
        with self._lock:
            executor, self._executor = self._executor, None
        if executor:
            executor.shutdown()

    def _submit(self, function: Callable[..., Any], *args: object) -> Future[Any]:
        with self._lock, stop_signals_held():
            self._restart_idle_timer()
            if self._executor:
                with suppress(BrokenProcessPool):
                    return self._executor.submit(function, *args)
            # A fork would copy locks that other threads hold, and the server's sockets.
            spawn = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(PROCESSES, spawn, costly_process.begin)
            hold_stop_signals()  # Setting it up released them.
            return self._executor.submit(function, *args)

    def _restart_idle_timer(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = threading.Timer(self._idle_seconds, self.close)
        self._idle_timer.daemon = True
        self._idle_timer.start()
