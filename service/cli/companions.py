"""Run the scheduler and the bot as threads beside the web's only worker.

A process of their own would cost each some 35 MB more: Python copies a page of the shared modules
as soon as it counts a reference there.
"""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from multiprocessing.util import Finalize

from service.cli.processes import Pauses, exit_if_set_up_wrong
from service.club.core.club import Club
from service.settings import Settings

Work = Callable[[Club, Settings, threading.Event], None]
"""A role that goes on until the event is set."""

log = logging.getLogger(__name__)


class Companions:
    def __init__(self, roles: Mapping[str, Work], leave: Callable[[int], None]) -> None:
        """`leave` has the whole web role exit with a code, as this role's own process would."""
        self._roles, self._leave = roles, leave
        self._stop = threading.Event()
        self._threads: list[threading.Thread] = []

    def start(self, club: Club, settings: Settings) -> None:
        # Before Python shuts its thread pools down, which the bot needs to finish its work.
        Finalize(None, self.join, exitpriority=200)
        for name in self._roles:
            thread = threading.Thread(target=self._run, args=(name, club, settings), name=name)
            thread.start()
            self._threads.append(thread)

    def stop(self) -> None:
        self._stop.set()

    def join(self) -> None:
        self.stop()
        for thread in self._threads:
            thread.join()

    def _run(self, name: str, club: Club, settings: Settings) -> None:
        pauses = Pauses()
        while not self._stop.is_set():
            began = time.monotonic()
            try:
                with exit_if_set_up_wrong():
                    self._roles[name](club, settings, self._stop)
            except SystemExit as exit_:
                self._leave(int(exit_.code or 0))
                return
            except Exception:
                pause = pauses.after(time.monotonic() - began)
                log.exception("The %s failed. It starts again in %g s.", name, pause)
                if self._stop.is_set():  # A role may set it as it ends, and so stop the other.
                    self._leave(1)
                self._stop.wait(pause)
