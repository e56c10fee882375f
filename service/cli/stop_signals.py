"""Hear Ctrl-C and SIGTERM at any moment, however many come.

Python runs a handler only in the main thread, which sleeps on if another thread took the signal.
So once a process has threads or children, the signals are held, and one thread waits for them.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SIGNALS = (signal.SIGINT, signal.SIGTERM)


def exit_on_stop_signal() -> None:
    """For the start, when nothing needs finishing: the database rolls back half a migration."""
    _handle(lambda: os._exit(0))


def hold_stop_signals() -> None:
    """Keep them until `on_stop_signal`, also in the threads and processes started from now on."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, SIGNALS)


@contextmanager
def stop_signals_held() -> Iterator[None]:
    """Afterwards, this thread holds just what it held before."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def on_stop_signal(action: Callable[[], object]) -> None:
    """Call this, or hold the signals, before starting any thread."""
    if sys.platform == "win32":
        _handle(action)
        return

    def listen() -> None:
        signal.sigwait(SIGNALS)
        action()

    hold_stop_signals()
    threading.Thread(target=listen, daemon=True).start()


def _handle(action: Callable[[], object]) -> None:
    for number in SIGNALS:
        signal.signal(number, lambda *_: action())
