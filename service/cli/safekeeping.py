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
        watch = file and thread.submit(_watch, Mending(club, file), stop)
        try:
            yield
        finally:
            stop.set()
    if code := watch and watch.result():
        sys.exit(code)


def _back_up(backups: DailyBackups, stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            with suppress(*OUTAGES):  # The scheduler's passes report those.
                backups.look()
        except Exception:
            log.exception("The backups could not be looked after.")
        stop.wait(SECONDS_BETWEEN_LOOKS)


def _watch(mending: Mending, stop: threading.Event) -> int | None:
    """Returns an exit code if it has mended, or has had to give up."""
    before, pause = None, SECONDS_BETWEEN_GLANCES
    while not stop.wait(pause):
        sign, pause = mending.sign(), SECONDS_BETWEEN_GLANCES
        try:
            if (
                sign
                and sign == before
                and not mending.is_still_arriving(sign)
                and mending.mend(sign)
            ):
                stop.set()
                return START_OVER
        except Exception as error:
            log.error(
                "That could not be mended yet: %s. Do not stop the service: "
                "it may hold the only whole copy, and keeps trying.",
                cause_of(error),
            )
            pause = SECONDS_AFTER_A_FAILURE
        before = sign
    return _last_chance(mending)


def _last_chance(mending: Mending) -> int | None:
    try:
        mending.rescue_if_moved()
        sign = mending.sign()
        return START_OVER if sign and mending.mend(sign) else None
    except Exception as error:
        log.critical(
            "The database could not be rescued: %s. Its latest results may be lost.",
            cause_of(error),
        )
        return 1
