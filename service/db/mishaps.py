"""What can happen to the storage under a running service, and how the operator mends it."""

import sqlite3
from enum import Enum

HOW_TO_REPLACE = (
    "Stop the service. Move the database's file away, with any -wal and -shm files beside it, "
    "and run `puzzleday restore FILE`."
)
MENDS_ITSELF = (
    "`puzzleday serve` mends that if it can: see its log. Roles that run apart must be restarted."
)


class Mishap(Enum):
    """The words name no path, since /readyz shows them to anybody."""

    MISSING = (
        "The database's file is not in its place. "
        "Put it back, or stop the service and run `puzzleday restore FILE`."
    )
    DELETED = f"The database's file, or its log, was deleted while in use. {MENDS_ITSELF}"
    REPLACED = f"The database's file was replaced while in use. {MENDS_ITSELF}"
    OVERWRITTEN = f"The database's file was overwritten while it was in use. {MENDS_ITSELF}"
    READ_ONLY = "The database cannot be written to. `puzzleday doctor` says why."
    FULL = "The database's disk is full. Make room on it."
    DAMAGED = f"The database is damaged. {HOW_TO_REPLACE}"
    EMPTIED = "The database has lost its tables. Stop the service and run `puzzleday restore FILE`."


class Unusable(Exception):
    def __init__(self, mishap: Mishap) -> None:
        super().__init__(mishap)
        self.mishap = mishap

    def __str__(self) -> str:
        return self.mishap.value


BY_ERROR_CODE = {
    sqlite3.SQLITE_CORRUPT: Mishap.DAMAGED,
    sqlite3.SQLITE_NOTADB: Mishap.DAMAGED,
    sqlite3.SQLITE_READONLY: Mishap.READ_ONLY,
    "25006": Mishap.READ_ONLY,
    "0A000": Mishap.READ_ONLY,  # A standby's answer to BEGIN READ WRITE.
    "42P01": Mishap.EMPTIED,
}


def behind(error: BaseException) -> Unusable | None:
    """The drivers report these as faults of the program, which would make them 500s."""
    mishap = BY_ERROR_CODE.get(sqlite_code(error) or getattr(error, "sqlstate", None))
    return Unusable(mishap) if mishap else None


def sqlite_code(error: BaseException) -> int:
    """The primary result code, also of an error that SQLAlchemy has wrapped; 0 for any other."""
    return getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF


def cause_of(error: Exception) -> str:
    """The system's or the driver's own words, without the path, statement or row that follow."""
    words = getattr(error, "strerror", None) or str(getattr(error, "orig", error))
    return words.partition("\n")[0].rstrip(".")
