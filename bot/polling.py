"""Fetch updates, and confirm each only once it is stored.

The library's own poller confirms first, and so loses whatever is in hand when the process dies.
"""

import asyncio
import json
from typing import cast
from urllib.parse import urlencode

from telegram import Bot
from telegram.error import TelegramError

from bot import router, trouble
from bot.context import BotContext
from bot.retries import Backoff, unless_stopped
from service.club.core.errors import OUTAGES
from service.club.messaging import inbox

POLL_SECONDS = 25


async def poll(context: BotContext, arrived: asyncio.Event, stop: asyncio.Event) -> None:
    offset, backoff = 0, Backoff(stop)
    while not stop.is_set():
        try:
            updates = await unless_stopped(_fetch(context.bot, offset), stop) or ()
            await context.do(inbox.store, updates)
        except (TelegramError, *OUTAGES) as error:
            await trouble.report(context, error)
            await backoff.wait("Updates could not be fetched", error)
        else:
            arrived.set()
            backoff.reset()
            # An old offset is not kept: after an idle week, the ids start again at random.
            offset = updates[-1]["update_id"] + 1 if updates else 0


async def _fetch(bot: Bot, offset: int) -> list[inbox.Payload]:
    """Unparsed: `get_updates` raises on an update that it cannot read, and would do so for ever."""
    query = {
        "offset": offset,
        "timeout": POLL_SECONDS,
        "allowed_updates": json.dumps(router.UPDATES),
    }
    url = f"{bot.base_url}/getUpdates?{urlencode(query)}"
    return cast(list[inbox.Payload], await bot.request.post(url, read_timeout=POLL_SECONDS + 5))
