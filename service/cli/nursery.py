"""Where processes for costly work come from.

A role cannot fork one: that would copy locks that its other threads hold, and its sockets. One that
starts afresh must load all that it needs. So under `serve` the supervisor forks it, and shares its
modules.
"""

import logging
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from multiprocessing.reduction import recv_handle, send_handle
from multiprocessing.util import register_after_fork

from service.cli.costly_process import work
from service.cli.stop_signals import hold_stop_signals, stop_signals_held

Starter = Callable[[Connection], None]
"""Has a new process work at this end of a line."""

log = logging.getLogger(__name__)


def start_afresh(line: Connection) -> None:
    process = multiprocessing.get_context("spawn").Process(target=work, args=(line,))
    with stop_signals_held():
        if sys.platform != "win32":
            resource_tracker.ensure_running()
            hold_stop_signals()  # Starting the tracker released them.
        process.start()
        threading.Thread(target=process.join, daemon=True).start()


class Nursery:
    """It belongs to the supervisor, which gives `starter` to the roles."""

    def __init__(self) -> None:
        self._orders, ordering = multiprocessing.Pipe()
        # Or, with the supervisor gone, an order would wait for ever instead of failing.
        register_after_fork(self._orders, type(self._orders).close)
        self._processes: list[BaseProcess] = []
        self.starter: Starter = partial(_order, ordering, os.getpid())

    def attend(self, seconds: float) -> None:
        """Start a process, if one is ordered within this time."""
        self._processes = [process for process in self._processes if process.is_alive()]
        if self._orders.poll(seconds):
            with type(self._orders)(recv_handle(self._orders)) as line:
                self._start(line)

    def _start(self, line: Connection) -> None:
        process = multiprocessing.Process(target=work, args=(line,), name="costly")
        try:
            process.start()
        except OSError as error:
            # The asker finds its line closed, and says that it is busy.
            log.warning("No process for costly work could be started: %s.", error.strerror)
        else:
            self._processes.append(process)

    def empty(self) -> None:
        for process in self._processes:
            process.kill()
            process.join()


def _order(ordering: Connection, supervisor: int, line: Connection) -> None:
    send_handle(ordering, line.fileno(), supervisor)
