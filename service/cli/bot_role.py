"""Run the bot in this process."""

import asyncio
import gc
from concurrent.futures import ThreadPoolExecutor

from bot.run import run as run_until_stopped
from service.cli.nursery import Starter
from service.cli.process_pool import ProcessPool
from service.cli.startup import open_club
from service.cli.stop_signals import on_stop_signal
from service.club.core.costly import MOST_WAITING, Costly
from service.settings import Settings

THREADS = 6


def run_bot(start_costly: Starter, settings: Settings) -> None:
    async def until_stopped() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        on_stop_signal(lambda: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
        loop.set_default_executor(ThreadPoolExecutor(THREADS + MOST_WAITING))
        club = open_club(settings, Costly(ProcessPool(start_costly).perform, THREADS))
        # Or each full collection would walk all modules, and hold up the replies meanwhile.
        gc.freeze()
        await run_until_stopped(club, settings, stop)

    asyncio.run(until_stopped())
