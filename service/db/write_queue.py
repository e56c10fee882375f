"""The queue of SQLite's writers. Its own wait is a sleep and a retry, which starves some."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from service.db.datafile import queue_file
from service.db.mishaps import Mishap, Unusable

if sys.platform != "win32":
    import fcntl


class WriteQueue:
    """Threads queue on a lock, and processes, where the system can, on a file beside the data."""

    def __init__(self, database: Path) -> None:
        self._threads = threading.Lock()
        self._file = queue_file(database)

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._threads, ExitStack() as stack:
            try:
                stack.enter_context(locked(self._file, os.O_WRONLY | os.O_CREAT))
            except OSError as error:
                raise Unusable(Mishap.READ_ONLY) from error
            yield


@contextmanager
def locked(path: Path, flags: int = os.O_RDONLY) -> Iterator[None]:
    """Keep other processes that lock this file or folder waiting, except on Windows."""
    if sys.platform == "win32":
        yield
        return
    descriptor = os.open(path, flags, 0o666)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
