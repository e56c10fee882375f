"""Send a picture. Once one that many players get has been uploaded, its file id is reused."""

import asyncio
from typing import Any

from telegram import Message
from telegram.error import BadRequest

from bot.context import BotContext
from bot.reply import Picture
from bot.retries import error_mentions
from service.club.core import key_values


async def send_photo(context: BotContext, picture: Picture, form: dict[str, Any]) -> Message:
    if picture.shared_as is None:
        return await _upload(context, picture, form)
    # A file id is good for the bot that got it, and no other.
    memo = f"{key_values.Key.PICTURE}:{context.bot.id}:{picture.shared_as}"
    if file_id := await context.do(key_values.recall, memo):
        try:
            return await context.bot.send_photo(photo=file_id, **form)
        except BadRequest as error:
            if not error_mentions(error, "file"):
                raise
    message = await _upload(context, picture, form)
    await context.do(key_values.remember, memo, message.photo[-1].file_id)
    return message


async def _upload(context: BotContext, picture: Picture, form: dict[str, Any]) -> Message:
    return await context.bot.send_photo(
        photo=await asyncio.to_thread(picture.draw), filename="puzzle.jpg", **form
    )
