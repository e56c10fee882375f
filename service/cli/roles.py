"""The long-running commands: each role alone, and `serve` for all of them.

The web and the bot are each 18 MB of modules, so only the process that runs one imports it.
"""

import logging
import threading
from dataclasses import replace
from functools import partial

import click

from service.cli import web_server
from service.cli.allocator import use_one_heap
from service.cli.companions import Work
from service.cli.importing import import_without_collecting
from service.cli.nursery import Nursery, Starter, start_afresh
from service.cli.preparing import prepare_database, sqlite_file
from service.cli.process_pool import ProcessPool
from service.cli.processes import Role, supervise
from service.cli.safekeeping import safekeeping
from service.cli.startup import one_line_errors, open_club, start_log
from service.cli.stop_signals import on_stop_signal
from service.club.core.club import Club
from service.club.core.costly import Costly
from service.scheduler import run as tick
from service.settings import Settings, load_settings

# The scheduler generates seldom. Its process for that ends soon, and the engines' caches with it.
GENERATOR_IDLE_SECONDS = 10
# Players come first, but a busy machine must still get today's puzzles.
GENERATOR_NICENESS = 2
HOW_TO_GET_A_TOKEN = (
    "The Telegram bot is off, since it has no token. To get one, send /newbot to @BotFather in "
    "Telegram; then put PUZZLEDAY_TELEGRAM_TOKEN=... in the file .env and start again."
)

log = logging.getLogger(__name__)


@click.command()
@one_line_errors()
def serve() -> None:
    """Migrate, then run web, scheduler and bot."""
    settings = load_settings()
    start_log()
    use_one_heap()
    settings.database.get_dialect().import_dbapi()  # Once, for all roles.
    address = web_server.free_address(settings)
    nursery = Nursery()
    supervise(_prepare, _processes(settings, address, nursery.starter), settings, nursery)
    if sqlite_file(settings):
        # The last connection to close moves SQLite's log into the database file.
        prepare_database(settings, migrate=False)
    log.info("Stopped.")


@click.command()
@one_line_errors()
def web() -> None:
    """Run the pages and the API alone."""
    settings = _ready()
    address = web_server.free_address(settings)
    _say_where(settings)
    web_server.run_web(address, start_afresh, {}, settings)


@click.command()
@one_line_errors()
def scheduler() -> None:
    """Run the scheduler alone."""
    _alone(partial(_run_scheduler, start_afresh), start_afresh, _ready())


@click.command()
@one_line_errors()
def bot() -> None:
    """Run the Telegram bot alone."""
    settings = _ready()
    if not settings.telegram_token:
        raise click.ClickException(HOW_TO_GET_A_TOKEN)
    _alone(_run_bot, start_afresh, settings)


def _processes(settings: Settings, address: str, start_costly: Starter) -> dict[str, Role]:
    """A club that makes do with one web worker has all its roles in that, to save memory."""
    others: dict[str, Work] = {"scheduler": partial(_run_scheduler, start_costly)}
    if settings.telegram_token:
        others["bot"] = _run_bot
    if settings.workers == 1:
        return {"web": partial(web_server.run_web, address, start_costly, others)}
    apart: dict[str, Role] = {
        name: partial(_alone, work, start_costly) for name, work in others.items()
    }
    return apart | {"web": partial(web_server.run_web, address, start_costly, {})}


def _alone(work: Work, start_costly: Starter, settings: Settings) -> None:
    stop = threading.Event()
    on_stop_signal(stop.set)
    work(open_club(settings, Costly(ProcessPool(start_costly).perform)), settings, stop)


def _run_scheduler(
    start_costly: Starter, club: Club, settings: Settings, stop: threading.Event
) -> None:
    pool = ProcessPool(start_costly, GENERATOR_IDLE_SECONDS, GENERATOR_NICENESS)
    club = replace(club, costly=Costly(pool.perform))
    with safekeeping(club, settings, stop):
        tick(club, stop)


def _run_bot(club: Club, settings: Settings, stop: threading.Event) -> None:
    import_without_collecting("service.cli.bot_role").run_bot(club, settings, stop)


def _prepare(settings: Settings) -> None:
    prepare_database(settings, migrate=True)
    log.info(
        "Data is in the %s database %s",
        settings.database.get_backend_name(),
        settings.database.database,
    )
    _say_where(settings)
    if not settings.telegram_token:
        log.info(HOW_TO_GET_A_TOKEN)


def _ready() -> Settings:
    settings = load_settings()
    start_log()
    use_one_heap()
    prepare_database(settings, migrate=False)
    return settings


def _say_where(settings: Settings) -> None:
    log.info("Open %s (the leaderboard is at %s/leaderboard)", settings.site, settings.site)
