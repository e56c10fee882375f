"""Send a picture. Once one that many players get has been uploaded, its file id is reused."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from telegram.error import BadRequest

from bot.context import BotContext
from bot.reply import Picture
from bot.retries import error_mentions
from service.club.core import key_values


async def with_picture(
    context: BotContext, picture: Picture, send: Callable[[str | bytes], Awaitable[Any]]
) -> Any:
    """Returns what `send` does: the message, unparsed."""
    if picture.shared_as is None:
        return await send(await asyncio.to_thread(picture.draw))
    # A file id is good for the bot that got it, and no other.
    memo = f"{key_values.Key.PICTURE}:{context.bot.id}:{picture.shared_as}"
    if file_id := await context.do(key_values.recall, memo):
        try:
            return await send(file_id)
        except BadRequest as error:
            if not error_mentions(error, "file"):
                raise
    message = await send(await asyncio.to_thread(picture.draw))
    await context.do(key_values.remember, memo, message["photo"][-1]["file_id"])
    return message
