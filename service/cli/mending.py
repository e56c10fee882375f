"""Mend a SQLite file that was deleted or replaced while in use.

A process that has the old file open can still read all of it, so nothing need be lost.
"""

import logging
import os
import shutil
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from service.club.admin.restoring import restore
from service.club.core.club import Club
from service.club.upkeep import alerts
from service.club.upkeep.alerts import Alert
from service.db import backups
from service.db.backup_folder import STAMP
from service.db.datafile import Datafile, is_cut_short, log_files
from service.db.mishaps import Mishap, Unusable

MENDABLE = (Mishap.DELETED, Mishap.REPLACED, Mishap.OVERWRITTEN)
SECONDS_TO_ARRIVE = 60

log = logging.getLogger(__name__)


class Sign(NamedTuple):
    """It changes for as long as somebody is still copying a file there."""

    mishap: Mishap
    size: int = 0
    changed_at: int = 0


class Mending:
    """Every process refuses all work meanwhile, and must start anew afterwards."""

    def __init__(self, club: Club, datafile: Datafile) -> None:
        self._club, self._datafile, self._file = club, datafile, datafile.path
        self._rescued: Path | None = None

    def sign(self) -> Sign | None:
        mishap = self._datafile.mishap()
        if mishap is None or mishap not in MENDABLE:
            return None
        try:
            found = self._file.stat()
        except OSError:
            return Sign(mishap)
        return Sign(mishap, found.st_size, found.st_mtime_ns)

    def is_still_arriving(self, sign: Sign) -> bool:
        """As over a slow network. It is waited for as long as it has lately grown."""
        is_recent = abs(time.time_ns() - sign.changed_at) < SECONDS_TO_ARRIVE * 10**9
        return is_recent and is_cut_short(self._file)

    def rescue_if_moved(self) -> None:
        """At a stop. The file that was moved away lacks what is in its log."""
        if self._datafile.mishap() is Mishap.MISSING and self._file.parent.exists():
            self._rescue()

    def mend(self, sign: Sign) -> bool:
        """False if the file has changed again meanwhile: then it is left as it is."""
        log.error("%s", sign.mishap.value)
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        has_newcomer = sign.mishap is not Mishap.DELETED
        rescued = sign.mishap is not Mishap.OVERWRITTEN and self._rescue()
        with backups.scratch_file(self._file.parent) as successor:
            if rescued:
                shutil.copyfile(rescued, successor)
            with closing(backups.open_file(successor)) as database:
                club = replace(self._club, database=database)
                refusal = self._restore_newcomer(club) if has_newcomer else None
                outcome = Alert.TAKEN_OVER if has_newcomer and not refusal else Alert.PUT_BACK
                has_data = rescued or outcome is Alert.TAKEN_OVER
                if has_data:
                    alerts.note_mending(club, outcome)
            with successor.open("r+b") as written:
                os.fsync(written.fileno())
            if self.sign() != sign:
                return False
            if refusal:
                log.error("%s It is now %s.", refusal, self._file.rename(self._beside("refused")))
            for stale in log_files(self._file):
                stale.unlink(missing_ok=True)
            if has_data:
                successor.replace(self._file)
                log.warning("%s", alerts.MENDINGS[outcome])
        return True

    def _rescue(self) -> Path | None:
        """Afresh at each try, since the old file may have been in use again between two."""
        earlier, file = self._rescued, self._beside("rescued")
        try:
            backups.save(self._club.database, file)
        except Unusable as error:
            if error.mishap is not Mishap.DAMAGED:
                raise
            log.error("The old database is damaged, so nothing is rescued from it.")
            return None
        if earlier and earlier != file:
            earlier.unlink(missing_ok=True)
        self._rescued = file
        log.warning(
            "All that it held is saved. To go back to that: `puzzleday restore --overwrite %s`.",
            file,
        )
        return file

    def _restore_newcomer(self, club: Club) -> str | None:
        """Whoever put a backup there meant to restore it. Returns why it was refused, if it was."""
        # A copy, since SQLite would read the file together with the old one's log.
        with backups.scratch_file(self._file.parent) as copy:
            shutil.copyfile(self._file, copy)
            try:
                with backups.unpacked(copy) as backup:
                    restore(backup, club.database, overwrite=True)
            except backups.Refused as refusal:
                return str(refusal).replace(str(copy), str(self._file))
        return None

    def _beside(self, what: str) -> Path:
        return self._file.with_name(f"{what}-{self._club.now():{STAMP}}.db")
