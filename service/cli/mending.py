"""Mend a SQLite file that was deleted or replaced while in use.

A process that has the old file open can still read all of it, so nothing need be lost.
"""

import logging
import os
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from service.club.admin.restoring import restore
from service.club.core.club import Club
from service.club.upkeep import alerts
from service.club.upkeep.alerts import Alert
from service.db import backups
from service.db.backup_folder import STAMP
from service.db.datafile import Datafile, log_files
from service.db.mishaps import Mishap

MENDABLE = (Mishap.DELETED, Mishap.REPLACED, Mishap.OVERWRITTEN)

log = logging.getLogger(__name__)


class Mending:
    """Every process refuses all work meanwhile, and must start anew afterwards."""

    def __init__(self, club: Club, datafile: Datafile) -> None:
        self._club, self._datafile, self._file = club, datafile, datafile.path
        self._rescued: Path | None = None

    def sign(self) -> tuple[Mishap, int, int] | None:
        """What is wrong. It changes for as long as somebody is still copying a file there."""
        if (mishap := self._datafile.mishap()) not in MENDABLE or mishap is None:
            return None
        try:
            found = self._file.stat()
        except OSError:
            return mishap, 0, 0
        return mishap, found.st_size, found.st_mtime_ns

    def mend(self, mishap: Mishap) -> None:
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if mishap is not Mishap.OVERWRITTEN and not self._rescued:
            backups.save(self._club.database, rescued := self._beside("rescued"))
            self._rescued = rescued
            log.warning("All that the database held until now is saved as %s.", rescued)
        with backups.scratch_file(self._file.parent) as successor:
            if self._rescued:
                shutil.copyfile(self._rescued, successor)
            outcome = self._fill(successor, has_newcomer=mishap is not Mishap.DELETED)
            for stale in log_files(self._file):
                stale.unlink(missing_ok=True)
            if outcome:
                with successor.open("r+b") as written:
                    os.fsync(written.fileno())
                successor.replace(self._file)
                log.warning("%s", alerts.MENDINGS[outcome])

    def _fill(self, successor: Path, has_newcomer: bool) -> Alert | None:
        """None if there is nothing to go on with."""
        with closing(backups.open_file(successor)) as database:
            club = replace(self._club, database=database)
            if has_newcomer and self._restore_newcomer(club):
                outcome = Alert.TAKEN_OVER
            elif self._rescued:
                outcome = Alert.PUT_BACK
            else:
                return None
            alerts.note_mending(club, outcome)
            return outcome

    def _restore_newcomer(self, club: Club) -> bool:
        """Whoever put a backup there meant to restore it, so it is checked and loaded like one."""
        # A copy, since SQLite would read the file together with the old one's log.
        with backups.scratch_file(self._file.parent) as copy:
            shutil.copyfile(self._file, copy)
            try:
                with backups.unpacked(copy) as backup:
                    restore(backup, club.database, overwrite=True)
            except backups.Refused as refusal:
                refused = self._file.rename(self._beside("refused"))
                log.error("%s", str(refusal).replace(str(copy), str(refused)))
                return False
        return True

    def _beside(self, what: str) -> Path:
        return self._file.with_name(f"{what}-{self._club.now():{STAMP}}.db")
