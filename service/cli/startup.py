"""What every command does first: read the settings, set up the log, and open the database."""

import getpass
import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click
from sqlalchemy.exc import ArgumentError, DBAPIError

from service.cli.censor import Censor
from service.cli.preparing import prepare_database
from service.club.core.club import Club
from service.club.core.costly import Costly
from service.club.core.errors import ClubError
from service.club.wiring import HOOKS
from service.db.database import Database
from service.db.mishaps import Unusable, cause_of
from service.settings import Settings, SetupError

log = logging.getLogger(__name__)


@contextmanager
def one_line_errors() -> Iterator[None]:
    """Show what the operator can mend as a sentence, not as a traceback."""
    try:
        yield
    except (SetupError, ClubError, Unusable) as error:
        raise click.ClickException(str(error)) from None
    except (DBAPIError, ArgumentError) as error:
        raise click.ClickException(
            f"The database cannot be used: {cause_of(error)}. "
            "Check PUZZLEDAY_DATABASE_URL and PUZZLEDAY_DATA_DIR."
        ) from None


def start_log() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(Censor("%(asctime)s %(levelname)-7s %(message)s", "%Y-%m-%d %H:%M:%S"))
    # Libraries stay at WARNING: below it, httpx prints every URL.
    logging.basicConfig(handlers=[handler])
    for ours in ("service", "bot"):
        logging.getLogger(ours).setLevel(logging.INFO)
    # Python would print these by itself, past the censor.
    logging.captureWarnings(True)
    sys.excepthook = lambda _, error, __: log.critical("A process failed.", exc_info=error)
    threading.excepthook = lambda it: log.critical("A thread failed.", exc_info=it.exc_value)


def open_club(settings: Settings, costly: Costly | None = None) -> Club:
    return Club(
        Database(settings.database, create=False),
        settings.zone,
        settings.lineup,
        HOOKS,
        settings.speed_check,
        settings.admin_telegram_ids,
        settings.members_only,
        settings.club_name,
        costly=costly or Costly(),
    )


def ready_club(settings: Settings) -> Club:
    """For a one-off command, which does not migrate."""
    prepare_database(settings, migrate=False)
    return open_club(settings)


def admin_name() -> str:
    """For the admins' log."""
    # In a container, the user's number may have no name.
    with suppress(KeyError, OSError):
        return f"cli:{getpass.getuser()}"
    return "cli"
