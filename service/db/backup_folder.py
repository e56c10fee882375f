"""The automatic backups of one database. Their names are the only record of them."""

import errno
import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL

from service.db import backups
from service.db.database import Database
from service.db.write_queue import locked

STAMP = "%Y-%m-%dT%H%M%SZ"
UPGRADES_KEPT = 3


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"


class Backup(NamedTuple):
    made_at: datetime
    file: Path


class BackupFolder:
    def __init__(self, path: Path, keep: int, database: URL) -> None:
        self.path, self.keep = path, keep
        # So that clubs which share a folder neither count nor delete each other's.
        self._ending = f"-{_tag_of(database)}.db"

    def made(self, *occasions: Occasion) -> list[Backup]:
        """The oldest first."""
        if not os.access(self.path, os.R_OK | os.X_OK):
            return []
        found = []
        for occasion in occasions or Occasion:
            for file in self.path.glob(f"{occasion}-*{self._ending}"):
                with suppress(ValueError):
                    at = datetime.strptime(file.name, self._name(occasion)).replace(tzinfo=UTC)
                    found.append(Backup(at, file))
        return sorted(found)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """For `add`, and for deciding whether to: two schedulers may share the folder."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        with locked(self.path):
            yield

    def add(self, database: Database, occasion: Occasion, now: datetime) -> Path:
        """An old one goes only once the new one is whole."""
        file = self.path / now.astimezone(UTC).strftime(self._name(occasion))
        # One name for all drafts, so that what a killed process left is cleared by the next.
        drafts = self.path / ".drafts"
        shutil.rmtree(drafts, ignore_errors=True)
        if shutil.disk_usage(self.path).free < self.usual_size():
            # Trying would fill a disk that the database may be on.
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        drafts.mkdir()
        try:
            backups.save(database, drafts / file.name)
            (drafts / file.name).replace(file)
        finally:
            shutil.rmtree(drafts)
        keep = self.keep if occasion is Occasion.DAILY else min(self.keep, UPGRADES_KEPT)
        # Those from a clock that ran ahead must not push out the true ones.
        for old in [each for each in self.made(occasion) if each.made_at <= now][:-keep]:
            old.file.unlink()
        return file

    def usual_size(self) -> int:
        return sum(newest.file.stat().st_size for newest in self.made()[-1:])

    def set_aside(self) -> None:
        """Keep them for good, where a new club at the same address will not count them."""
        for each in self.made():
            each.file.rename(each.file.with_name(f"earlier-club-{each.file.name}"))

    def _name(self, occasion: Occasion) -> str:
        return f"{occasion}-{STAMP}{self._ending}"


def _tag_of(url: URL) -> str:
    is_sqlite = url.get_backend_name() == "sqlite"
    place = (
        Path(url.database or "").resolve() if is_sqlite else f"{url.host}:{url.port}/{url.database}"
    )
    return hashlib.sha256(os.fsencode(place)).hexdigest()[:6]
