"""Wait for a turn to send, with replies ahead of the broadcast."""

import asyncio
import time
from collections.abc import AsyncIterator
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


@asynccontextmanager
async def turn(context: BotContext, chat_id: int, broadcast: bool) -> AsyncIterator[None]:
    """Room for one message. A 429 inside it holds every replica back."""
    while context.paced and (ask_again_at := await _take_turn(context, chat_id, broadcast)):
        seconds = ask_again_at - time.time()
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
    throttle = cast(ThrottledRequest, context.bot.request)
    if not broadcast:
        throttle.expect_replies()
    # The broadcast waits with one message at a time, so a reply never finds more before it.
    async with context.broadcast_queue if broadcast else nullcontext():
        offered = await context.do(pace.book, chat_id, broadcast)
        if not offered.booked:
            return offered.at
        await asyncio.sleep(offered.at - time.time())
        if broadcast:
            await throttle.leave_room_for_replies()
        return None
