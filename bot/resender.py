"""Send one reply that has been kept, and record what came of it."""

from contextlib import suppress

from telegram.error import ChatMigrated, TelegramError

from bot import pacing, sender
from bot.context import BotContext
from bot.outgoing import Outgoing
from bot.posting import Posting
from bot.retries import is_temporary, may_have_arrived, stated_wait
from service.club.messaging import replies
from service.club.messaging.replies import MOST_DOUBTS, Kept
from service.club.play import live_boards

# About a minute's worth.
TRIES_FOR_A_PICTURE = 6


async def resend(context: BotContext, reply: Kept) -> None:
    try:
        if reply.doubts < MOST_DOUBTS:
            await _send(context, reply)
    except TelegramError as error:
        if is_temporary(error):
            await context.do(replies.retry_later, reply, stated_wait(error))
            return
        await sender.heed(error, context, reply.chat_id)
        if isinstance(error, ChatMigrated):
            await context.do(replies.retry_later, reply)
            return
    await context.do(replies.finish, reply.id)


async def _send(context: BotContext, reply: Kept) -> None:
    posting = Posting(context, reply.chat_id, reply.cause, reply.doubts)
    whole = Outgoing(*reply.worded)

    async def attempt(outgoing: Outgoing) -> None:
        async with pacing.turn(context, reply.chat_id, broadcast=False):
            await posting.attempt(outgoing)

    await posting.check_line()
    try:
        await attempt(whole)
    except TelegramError as error:
        # If it is only pictures that Telegram will not take, the words matter more.
        words = whole.without_picture()
        may_pass = is_temporary(error) and reply.tries < TRIES_FOR_A_PICTURE
        if not words or may_pass or may_have_arrived(error) or stated_wait(error):
            raise
        await attempt(words)
    if whole.attempt_id and posting.message_id:
        await _adopt(context, reply.chat_id, whole.attempt_id, posting.message_id)


async def _adopt(context: BotContext, chat_id: int, attempt_id: int, message_id: int) -> None:
    if replaced := await context.do(live_boards.arrived, attempt_id, message_id):
        with suppress(TelegramError):
            await context.bot.delete_message(chat_id, replaced)
