"""One backup a day, and a note of how that goes, for those who cannot see the folder."""

import json
import logging
import os
import shutil
import time
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy import URL

from service.club.core import key_values
from service.club.core.club import Club
from service.club.core.key_values import Key
from service.club.messaging.leases import doubling
from service.db.backup_folder import Backup, BackupFolder, Occasion
from service.db.database import Database
from service.db.mishaps import cause_of
from service.text.dates import Age
from service.text.phrases import Phrase, Text

FIRST_RETRY, SLOWEST_RETRY = timedelta(minutes=1), timedelta(hours=1)
OVERDUE_AFTER = timedelta(hours=27)
MEGABYTE = 2**20
ROOM_TO_SPARE = 500 * MEGABYTE
"""Besides that for the next backup."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Backups:
    automatic: bool
    age_seconds: int | None
    """Of the last good one, whether automatic or made by hand."""
    failure: str | None
    """Why the last try failed, in the system's words."""
    megabytes_left: int | None
    """Only while a disk is filling up."""

    @property
    def is_overdue(self) -> bool:
        return self.automatic and (self.age_seconds or 0) > OVERDUE_AFTER.total_seconds()

    @property
    def is_in_order(self) -> bool:
        return self.age_seconds is not None and not (self.failure or self.is_overdue)

    @property
    def words(self) -> Text:
        if self.age_seconds is None:
            return Phrase("No backup has been made yet.")
        age = Age(timedelta(seconds=self.age_seconds))
        return Phrase("The last good backup is {age} old.", age=age)

    @property
    def failure_words(self) -> Text | None:
        if not self.failure:
            return None
        return Phrase(
            "Today's backup failed ({cause}), and keeps being tried. "
            "Check PUZZLEDAY_BACKUP_DIR, and run “puzzleday doctor”.",
            cause=self.failure,
        )

    @property
    def disk_words(self) -> Text | None:
        if self.megabytes_left is None:
            return None
        return Phrase(
            "The disk of the database or of the backups is filling up: {megabytes} MB are free. "
            "Make room on it.",
            megabytes=self.megabytes_left,
        )


def present(club: Club) -> Backups:
    noted = json.loads(key_values.recall(club, Key.BACKUPS) or "{}")
    times = (noted.get("newest"), key_values.recall(club, Key.BACKUP_BY_HAND))
    ages = (club.now() - datetime.fromisoformat(each) for each in times if each)
    age = min((int(each.total_seconds()) for each in ages if each >= timedelta()), default=None)
    return Backups(noted.get("automatic", True), age, noted.get("failure"), noted.get("megabytes"))


def note_one_by_hand(club: Club) -> None:
    key_values.remember(club, Key.BACKUP_BY_HAND, club.now().isoformat())


class DailyBackups:
    def __init__(self, club: Club, folder: BackupFolder) -> None:
        self._club, self._folder = club, folder
        self._failure: str | None = None
        self._failures, self._retry_at = 0, 0.0

    def look(self) -> None:
        """Make today's if there is none, and bring the note up to date."""
        # First, so that nothing is tried, and no folder made, while the database is away.
        before = key_values.recall(self._club, Key.BACKUPS)
        if self._folder.keep and time.monotonic() >= self._retry_at:
            self._try()
        newest = self._made()[-1:]
        noted = json.dumps(
            {
                "automatic": bool(self._folder.keep),
                "newest": newest[0].made_at.isoformat() if newest else None,
                "failure": self._failure,
                "megabytes": self._megabytes_if_few(),
            }
        )
        if noted != before:
            key_values.remember(self._club, Key.BACKUPS, noted)

    def _try(self) -> None:
        database = self._club.database
        try:
            with self._folder.turn():
                if self._is_due():
                    file = self._club.costly.run_if(
                        not database.is_sqlite,
                        _add,
                        self._folder,
                        database.engine.url,
                        self._club.now(),
                    )
                    log.info("Saved today's backup as %s.", file)
        except Exception as error:
            self._failure, self._failures = cause_of(error), self._failures + 1
            wait = doubling(self._failures, FIRST_RETRY, SLOWEST_RETRY)
            self._retry_at = time.monotonic() + wait.total_seconds()
            log.error("No backup could be saved in %s: %s.", self._folder.path, self._failure)
        else:
            self._failure, self._failures = None, 0

    def _is_due(self) -> bool:
        days = {
            each.made_at.astimezone(self._club.zone).date() for each in self._made(Occasion.DAILY)
        }
        return self._club.now().astimezone(self._club.zone).date() not in days

    def _made(self, *occasions: Occasion) -> list[Backup]:
        return [each for each in self._folder.made(*occasions) if each.made_at <= self._club.now()]

    def _megabytes_if_few(self) -> int | None:
        file = self._club.database.file
        places = [self._folder.path, *([file.path] if file else [])]
        free = min(
            (shutil.disk_usage(each).free for each in places if os.access(each, os.F_OK)),
            default=None,
        )
        is_short = free is not None and free < ROOM_TO_SPARE + self._folder.usual_size()
        return free // MEGABYTE if free is not None and is_short else None


def _add(folder: BackupFolder, address: URL, now: datetime) -> Path:
    """SQLite copies itself. From PostgreSQL it is Python's work, which would slow the web."""
    with closing(Database(address, create=False)) as database:
        return folder.add(database, Occasion.DAILY, now)
