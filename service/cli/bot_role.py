"""Run the bot in this thread."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

from bot.run import run as run_until_stopped
from service.club.core.club import Club
from service.club.core.costly import MOST_WAITING
from service.settings import Settings

THREADS = 6


def run_bot(club: Club, settings: Settings, stop: threading.Event) -> None:
    async def until_stopped() -> None:
        stopped, loop = asyncio.Event(), asyncio.get_running_loop()

        def pass_on() -> None:
            stop.wait()
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(stopped.set)

        threading.Thread(target=pass_on, daemon=True).start()
        loop.set_default_executor(ThreadPoolExecutor(THREADS + MOST_WAITING))
        await run_until_stopped(
            replace(club, costly=club.costly.with_slots(THREADS)), settings, stopped
        )

    asyncio.run(until_stopped())
