"""What all chats share."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.connection import Client
from service.club.core.club import Club
from service.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class BotContext:
    club: Club
    settings: Settings
    bot: Client
    paced: bool = True
    """False only against a test server that sets no limits."""
    broadcast_queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    reply_due: asyncio.Event = field(default_factory=asyncio.Event)
    background: set[asyncio.Task[None]] = field(default_factory=set)

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """For work that nothing waits for. The event loop alone would not keep it alive."""
        task = asyncio.create_task(work)
        self.background.add(task)
        task.add_done_callback(self.background.discard)

    async def do(
        self, use_case: Callable[Concatenate[Club, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a use case off the event loop, which a database call would stall."""
        return await asyncio.to_thread(
            self.club.costly.slots.run, use_case, self.club, *args, **kwargs
        )
