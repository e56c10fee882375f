"""What the scheduler's process does beside its passes, which slow work must not hold up."""

import logging
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from service.cli.mending import Mending
from service.cli.preparing import backup_folder
from service.club.core.club import Club
from service.club.core.errors import OUTAGES
from service.club.upkeep.daily_backups import DailyBackups
from service.db.mishaps import cause_of
from service.settings import Settings

START_OVER = 75
"""The exit code that has `serve` start every role anew."""
SECONDS_BETWEEN_LOOKS = 10
SECONDS_BETWEEN_GLANCES, SECONDS_AFTER_A_FAILURE = 0.5, 30

log = logging.getLogger(__name__)


@contextmanager
def safekeeping(club: Club, settings: Settings, stop: threading.Event) -> Iterator[None]:
    """Around work that ends once `stop` is set. Backs up, and watches over SQLite's file."""
    backups = DailyBackups(club, backup_folder(settings))
    # Nothing waits for it: half a backup is never taken for one.
    threading.Thread(target=_back_up, args=(backups, stop), daemon=True).start()
    file = club.database.file
    with ThreadPoolExecutor(1) as thread:
        mended = file and thread.submit(_watch, Mending(club, file), stop)
        try:
            yield
        finally:
            stop.set()
    if mended and mended.result():
        sys.exit(START_OVER)


def _back_up(backups: DailyBackups, stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            with suppress(*OUTAGES):  # The scheduler's passes report those.
                backups.look()
        except Exception:
            log.exception("The backups could not be looked after.")
        stop.wait(SECONDS_BETWEEN_LOOKS)


def _watch(mending: Mending, stop: threading.Event) -> bool:
    """Whether it had to mend. It looks once more at the end, the last chance to rescue anything."""
    before, pause, is_last = None, SECONDS_BETWEEN_GLANCES, False
    while not is_last:
        is_last = stop.wait(pause)
        sign, pause = mending.sign(), SECONDS_BETWEEN_GLANCES
        if sign and (sign == before or is_last):
            log.error("%s", sign.mishap.value)
            try:
                if mending.mend(sign):
                    stop.set()
                    return True
            except Exception as error:
                log.error(
                    "That could not be mended yet: %s. Do not stop the service: "
                    "it holds the only whole copy, and keeps trying.",
                    cause_of(error),
                )
                pause = SECONDS_AFTER_A_FAILURE
        before = sign
    return False
