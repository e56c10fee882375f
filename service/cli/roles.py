"""The long-running commands: each role alone, and `serve` for all of them."""

import asyncio
import gc
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import click

from bot.run import run as run_until_stopped
from service.cli.process_pool import ProcessPool
from service.cli.processes import Role, supervise
from service.cli.startup import one_line_errors, open_club, prepare_database, sqlite_file, start_log
from service.cli.stop_signals import on_stop_signal
from service.cli.web_server import free_address, run_web
from service.club.core.costly import MOST_WAITING, Costly
from service.scheduler import run as tick
from service.settings import Settings, load_settings

BOT_THREADS = 6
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
    address = free_address(settings)
    prepare_database(settings, migrate=True)
    log.info(
        "Data is in the %s database %s",
        settings.database.get_backend_name(),
        settings.database.database,
    )
    _say_where(settings)
    roles: dict[str, Role] = {"scheduler": run_scheduler, "web": partial(run_web, address)}
    if settings.telegram_token:
        roles["bot"] = run_bot
    else:
        log.info(HOW_TO_GET_A_TOKEN)
    supervise(roles, settings)
    if sqlite_file(settings):
        # The last connection to close moves SQLite's log into the database file.
        prepare_database(settings, migrate=False)
    log.info("Stopped.")


@click.command()
@one_line_errors()
def web() -> None:
    """Run the pages and the API alone."""
    settings = _ready()
    address = free_address(settings)
    _say_where(settings)
    run_web(address, settings)


@click.command()
@one_line_errors()
def scheduler() -> None:
    """Run the scheduler alone."""
    run_scheduler(_ready())


@click.command()
@one_line_errors()
def bot() -> None:
    """Run the Telegram bot alone."""
    settings = _ready()
    if not settings.telegram_token:
        raise click.ClickException(HOW_TO_GET_A_TOKEN)
    run_bot(settings)


def run_scheduler(settings: Settings) -> None:
    stop = threading.Event()
    on_stop_signal(stop.set)
    tick(open_club(settings), stop)


def run_bot(settings: Settings) -> None:
    async def until_stopped() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        on_stop_signal(lambda: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
        loop.set_default_executor(ThreadPoolExecutor(BOT_THREADS + MOST_WAITING))
        club = open_club(settings, Costly(ProcessPool().perform, BOT_THREADS))
        # Or each full collection would walk all modules, and hold up the replies meanwhile.
        gc.freeze()
        await run_until_stopped(club, settings, stop)

    asyncio.run(until_stopped())


def _ready() -> Settings:
    settings = load_settings()
    start_log()
    prepare_database(settings, migrate=False)
    return settings


def _say_where(settings: Settings) -> None:
    log.info("Open %s (the leaderboard is at %s/leaderboard)", settings.site, settings.site)
