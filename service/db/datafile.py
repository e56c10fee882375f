"""SQLite's file, and whether the one that this process has open is still the one in its place.

SQLite goes on writing to a file that was deleted, and applies a log to whatever file it finds
beside it. It reports neither.
"""

import os
import secrets
import sqlite3
import threading
import weakref
from contextlib import closing, suppress
from pathlib import Path
from typing import ClassVar

from service.db.checksums import HEADER_SIZE, USER_VERSION, header_of
from service.db.mishaps import Mishap, Unusable

BUSY_SECONDS = 30
LOG_ENDINGS = ("-wal", "-shm")
PAGE_SIZE, JOURNAL, PAGES = slice(16, 18), slice(18, 20), slice(28, 32)
SQLITE_HEADER = b"SQLite format 3\0"
WITHOUT_LOG = b"\1\1"


def log_files(file: Path) -> list[Path]:
    """The write-ahead log and its index."""
    return [Path(f"{file}{ending}") for ending in LOG_ENDINGS]


def with_side_files(file: Path) -> list[Path]:
    return [file, *log_files(file), queue_file(file)]


def queue_file(file: Path) -> Path:
    return Path(f"{file}-queue")


def unwritable_part(file: Path) -> Path | None:
    paths = (file.parent, *with_side_files(file))
    return next((path for path in paths if not os.access(path, os.W_OK) and _exists(path)), None)


# The next four are not for a file that this process uses: to close it drops SQLite's locks.


def is_a_backup(file: Path) -> bool:
    """A database is written through a log from its first use on."""
    return _exists(file) and header_of(file)[JOURNAL] == WITHOUT_LOG


def has_anothers_log(file: Path) -> bool:
    """One beside a backup was left by the database that it displaced."""
    return _exists(log_files(file)[0]) and is_a_backup(file)


def is_cut_short(file: Path) -> bool:
    header = header_of(file)
    whole = int.from_bytes(header[PAGE_SIZE]) * int.from_bytes(header[PAGES])
    return not header or (header.startswith(SQLITE_HEADER) and file.stat().st_size < whole)


def mark_if_unused(file: Path) -> None:
    """With a new number, by which it is told from an earlier copy of itself.

    That takes the place of a backup's checksum, which would no longer hold.
    """
    with (
        closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as alone,
        suppress(sqlite3.OperationalError),  # Whoever uses it would think it overwritten.
    ):
        alone.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; PRAGMA application_id = 0;"
            f"PRAGMA user_version = {secrets.randbits(31)}; COMMIT"
        )


class Datafile:
    """A process has one for each path, so that no descriptor is closed while SQLite holds locks."""

    _all: ClassVar = weakref.WeakValueDictionary[Path, "Datafile"]()

    @classmethod
    def at(cls, path: Path) -> "Datafile":
        path = path.resolve()
        return cls._all.setdefault(path, cls(path))

    def __init__(self, path: Path) -> None:
        self.path = path
        self.opened_read_only = False
        self._lock = threading.RLock()
        self._connections = weakref.WeakSet[sqlite3.Connection]()
        self._opened: _Opened | None = None

    def connect(self, create: bool) -> sqlite3.Connection:
        with self._lock:
            is_first = not self._connections
            if is_first and self._opened and self._opened.is_displaced():
                self._opened = None
            if mishap := self._before_opening(create) if is_first else self.mishap():
                raise Unusable(mishap)
            self.opened_read_only |= unwritable_part(self.path) is not None
            connection = _Connection(self)
            if is_first:
                self._opened = self._opened or _Opened(self.path)
                self._opened.take_note()
            self._connections.add(connection)
            return connection

    def mishap(self) -> Mishap | None:
        if not (self._opened and self._opened.mishap()):
            return None
        # The last connection to close deletes the log, and may just be doing so.
        with self._lock:
            return self._opened.mishap() if self._opened and self._connections else None

    def _before_opening(self, create: bool) -> Mishap | None:
        if not create and not _exists(self.path):
            return Mishap.MISSING
        return Mishap.REPLACED if has_anothers_log(self.path) else None


class _Connection(sqlite3.Connection):
    def __init__(self, datafile: Datafile) -> None:
        # Left to itself, the driver begins no transaction for a SELECT, and updates get lost.
        super().__init__(
            datafile.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._datafile = datafile
        self.execute("PRAGMA journal_mode = WAL")
        self.execute("PRAGMA foreign_keys = ON")
        self.execute("PRAGMA schema_version").fetchall()  # A new file gets its log at a first read.

    def close(self) -> None:
        with self._datafile._lock:
            self._datafile._connections.discard(self)
            super().close()


class _Opened:
    """The files as they were when the first connection was made."""

    def __init__(self, path: Path) -> None:
        self._paths = [str(each) for each in (path, *log_files(path))]
        self._descriptor = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._descriptor)
        self.take_note()

    def take_note(self) -> None:
        self._identities = list(map(_identity, self._paths))
        self._marks = self._read_marks()

    def is_displaced(self) -> bool:
        return _identity(self._paths[0]) != self._identities[0]

    def mishap(self) -> Mishap | None:
        file, *logs = map(_identity, self._paths)
        if file is None:
            return Mishap.MISSING if os.fstat(self._descriptor).st_nlink else Mishap.DELETED
        if file != self._identities[0]:
            return Mishap.REPLACED
        if self._read_marks() != self._marks:
            return Mishap.OVERWRITTEN
        return Mishap.DELETED if logs != self._identities[1:] else None

    def _read_marks(self) -> bytes:
        # Windows has no such call, and lets nobody delete or replace a file that is open.
        header = os.pread(self._descriptor, HEADER_SIZE, 0) if hasattr(os, "pread") else b""
        return header[JOURNAL] + header[USER_VERSION]


def _identity(path: str | Path) -> tuple[int, int] | None:
    try:
        found = os.stat(path)  # noqa: PTH116 - every query comes here, and Path.stat is slower
    except OSError:
        return None
    return found.st_dev, found.st_ino


def _exists(path: Path) -> bool:
    return _identity(path) is not None
