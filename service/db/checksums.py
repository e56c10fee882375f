"""A backup carries its checksum in the two fields of SQLite's header that are the application's.

So it stays one plain SQLite file, which any version opens, and no copy of it loses the checksum.
"""

import os
import zlib
from pathlib import Path

HEADER_SIZE = 100
USER_VERSION, APPLICATION_ID = slice(60, 64), slice(68, 72)
HAS_CHECKSUM, BLANK = b"PZDY", bytes(4)
CHUNK = 2**20


def add(file: Path) -> None:
    """Once SQLite has closed it."""
    checksum = _checksum(file)
    with file.open("r+b", buffering=0) as raw:
        header = _noting(raw.read(HEADER_SIZE), HAS_CHECKSUM, checksum)
        raw.seek(0)
        raw.write(header)
        os.fsync(raw.fileno())


def is_in(file: Path) -> bool:
    return header_of(file)[APPLICATION_ID] != BLANK


def is_unchanged(file: Path) -> bool:
    """True also of a file that never had a checksum."""
    header = header_of(file)
    mark, noted = header[APPLICATION_ID], header[USER_VERSION]
    return mark == BLANK or (mark, noted) == (HAS_CHECKSUM, _checksum(file))


def header_of(file: Path) -> bytes:
    with file.open("rb") as raw:
        return raw.read(HEADER_SIZE)


def _checksum(file: Path) -> bytes:
    with file.open("rb") as raw:
        crc = zlib.crc32(_noting(raw.read(HEADER_SIZE), BLANK, BLANK))
        while chunk := raw.read(CHUNK):
            crc = zlib.crc32(chunk, crc)
    return crc.to_bytes(4)


def _noting(header: bytes, mark: bytes, checksum: bytes) -> bytearray:
    noted = bytearray(header)
    noted[APPLICATION_ID], noted[USER_VERSION] = mark, checksum
    return noted
