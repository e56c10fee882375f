"""Work off a queue: lease jobs, run them side by side, and keep their leases alive."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from bot.context import BotContext
from bot.retries import Backoff, unless_stopped
from service.club.core.club import Club
from service.club.core.errors import OUTAGES
from service.club.messaging.leases import LEASE

SECONDS_TO_DRAIN = 5
RENEW_SECONDS = LEASE.total_seconds() / 3

log = logging.getLogger(__name__)


class Job(Protocol):
    @property
    def id(self) -> int: ...


J = TypeVar("J", bound=Job)


@dataclass
class Worker(Generic[J]):
    context: BotContext
    lease: Callable[[Club, int, Collection[int]], Sequence[J]]
    renew: Callable[[Club, Collection[int]], None]
    perform: Callable[[BotContext, J], Awaitable[None]]
    width: int
    idle_seconds: float
    """How often to look for work that another process has queued."""
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    _running: dict[int, asyncio.Task[None]] = field(default_factory=dict)
    _renewed_at: float = 0

    async def run(self, stop: asyncio.Event) -> None:
        backoff = Backoff(stop)
        try:
            while not stop.is_set():
                try:
                    await self._take_work()
                    backoff.reset()
                except OUTAGES as error:
                    await backoff.wait("The database cannot be reached", error)
                await unless_stopped(self._rest(), stop)
        finally:
            await self._drain()

    async def _take_work(self) -> None:
        self.wake.clear()
        in_hand = list(self._running)
        if in_hand and time.monotonic() - self._renewed_at > RENEW_SECONDS:
            await self.context.do(self.renew, in_hand)
            self._renewed_at = time.monotonic()
        if room := self.width - len(in_hand):
            for job in await self.context.do(self.lease, room, in_hand):
                self._running[job.id] = asyncio.create_task(self._perform(job))

    async def _perform(self, job: J) -> None:
        try:
            await self.perform(self.context, job)
        except OUTAGES as error:
            log.warning("The database cannot be reached; this will be done again. %s", error)
        except Exception:
            log.exception("A job failed; it will be tried again.")
        finally:
            del self._running[job.id]
            # A busy worker leases several jobs in one transaction, not one as each ends.
            if len(self._running) <= self.width * 3 // 4:
                self.wake.set()

    async def _rest(self) -> None:
        await unless_stopped(asyncio.sleep(self.idle_seconds), self.wake)

    async def _drain(self) -> None:
        """What is still not done then keeps its row, and is taken up after the restart."""
        if tasks := list(self._running.values()):
            _, unfinished = await asyncio.wait(tasks, timeout=SECONDS_TO_DRAIN)
            for task in unfinished:
                task.cancel()
            await asyncio.wait(tasks)
