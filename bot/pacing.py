"""Wait for a turn to send, with replies ahead of the broadcast."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from datetime import timedelta
from typing import cast

from telegram.error import RetryAfter

from bot.connection import ThrottledRequest
from bot.context import BotContext
from bot.retries import flood_wait
from service.club.messaging import pace

# In seconds. After a long 429, a reply is stored and does not hold up its chat's next update.
LONGEST_WAIT_TO_REPLY = 10


def steady_clock() -> Callable[[], float]:
    """The wall clock for one short wait, which a step of it must not make long."""
    offset = time.time() - time.monotonic()
    return lambda: offset + time.monotonic()


@asynccontextmanager
async def turn(context: BotContext, chat_id: int, broadcast: bool) -> AsyncIterator[None]:
    """Room for one message. A 429 inside it holds every replica back."""
    while context.paced and (seconds := await _take_turn(context, chat_id, broadcast)) is not None:
        if seconds > LONGEST_WAIT_TO_REPLY and not broadcast:
            raise RetryAfter(timedelta(seconds=seconds))
        await asyncio.sleep(seconds)
    try:
        yield
    except RetryAfter as flood:
        until = time.time() + flood_wait(flood).total_seconds()
        await context.do(pace.hold, chat_id, broadcast, until)
        raise


async def _take_turn(context: BotContext, chat_id: int, broadcast: bool) -> float | None:
    """None once it has come, or else the seconds after which to ask again."""
    throttle = cast(ThrottledRequest, context.bot.request)
    if not broadcast:
        throttle.expect_replies()
    # The broadcast waits with one message at a time, so a reply never finds more before it.
    async with context.broadcast_queue if broadcast else nullcontext():
        clock = steady_clock()
        offered = await context.do(pace.book, chat_id, broadcast, clock)
        if not offered.booked:
            return offered.at - clock()
        await asyncio.sleep(offered.at - clock())
        if broadcast:
            await throttle.leave_room_for_replies()
        return None
