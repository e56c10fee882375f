"""See a message through: it arrives whatever fails meanwhile, and is repeated at most once.

What Telegram cannot take is kept in `replies`, and its handler carries on. A try that gets no
answer is noted there too, so that a restart does not forget it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from telegram.constants import ChatAction
from telegram.error import TelegramError

from bot import pacing
from bot.context import BotContext
from bot.outgoing import Outgoing
from bot.retries import is_temporary, may_have_arrived, stated_wait, with_retries
from service.club.core.errors import OUTAGES
from service.club.messaging import replies
from service.club.messaging.replies import MOST_DOUBTS

# Well within the time that a stopping bot gives its jobs.
SLOW_SECONDS = 2

Instead = Callable[[], Awaitable[object]]


@dataclass
class Errand:
    """One try at an update or a delivery, and the messages that it has made so far."""

    name: str
    is_broadcast: bool
    tries: int = 1
    interrupted: bool = False
    messages: int = 0
    last_sent: "Posting | None" = None

    @property
    def can_start_over(self) -> bool:
        """A delivery has a queue of its own, and is worded afresh until a part of it has gone."""
        return self.is_broadcast and not self.messages


@dataclass
class Posting:
    """One message on its way."""

    context: BotContext
    chat_id: int
    cause: str | None
    """None for an edit."""
    doubts: int = 0
    is_on_record: bool = False
    is_done: bool = False
    message_id: int | None = None

    @classmethod
    async def of(
        cls, context: BotContext, chat_id: int, errand: Errand, is_edit: bool = False
    ) -> "Posting":
        """The errand's next message, with what its earlier tries have done about that."""
        posting = cls(context, chat_id, None if is_edit else f"{errand.name}:{errand.messages}")
        if posting.cause and errand.tries > 1:
            record = await context.do(replies.record_of, posting.cause)
            posting.is_on_record, posting.doubts = True, int(errand.interrupted)
            if record:
                posting.is_done, posting.doubts, posting.message_id = record
        return posting

    async def is_behind(self) -> bool:
        """Whether the chat has earlier ones waiting, which this must not overtake."""
        if behind := await self.context.do(replies.hurry, self.chat_id, self.cause is None):
            self.context.reply_due.set()
        return behind

    async def check_line(self) -> None:
        """The one repeat is not spent until Telegram answers something that does no harm."""
        if self.doubts:
            bot, is_private = self.context.bot, self.chat_id > 0
            await (
                bot.send_chat_action(self.chat_id, ChatAction.TYPING)
                if is_private
                else bot.get_me()
            )

    async def attempt(self, outgoing: Outgoing) -> None:
        """One try, in a turn that has been taken."""
        sending = asyncio.ensure_future(outgoing.send(self.context, self.chat_id))
        try:
            await asyncio.wait([sending], timeout=SLOW_SECONDS)
            if not sending.done():
                with suppress(*OUTAGES):
                    await self.note_doubts(self.doubts + 1)
            self.message_id, self.is_done = await sending, True
        except TelegramError as error:
            self.doubts += bool(self.cause) and may_have_arrived(error)
            if self.doubts or self.is_on_record:
                await self.note_doubts(self.doubts)
            raise
        finally:
            sending.cancel()
        if self.is_on_record:
            await self.note_arrival()

    async def note_arrival(self) -> None:
        if self.cause and self.message_id:
            await self.context.do(replies.note_arrival, self.chat_id, self.cause, self.message_id)

    async def keep(self, outgoing: Outgoing, wait: timedelta | None = None) -> None:
        if self.doubts < MOST_DOUBTS:
            kept = (self.cause, await outgoing.worded(), self.doubts, wait or timedelta(0))
            await self.context.do(replies.keep, self.chat_id, *kept)
            self.context.reply_due.set()

    async def note_doubts(self, doubts: int) -> None:
        if self.cause:
            self.is_on_record = True
            await self.context.do(replies.note_doubts, self.chat_id, self.cause, doubts)


async def post(
    context: BotContext,
    chat_id: int,
    errand: Errand,
    outgoing: Outgoing,
    instead: Instead | None = None,
) -> int | None:
    """Returns the message's id, unless it was kept for later or no answer has come."""
    if errand.last_sent:  # A crash while this one waits its turn must not repeat that one.
        await errand.last_sent.note_arrival()
    posting = await Posting.of(context, chat_id, errand, outgoing.is_edit)

    async def once() -> None:
        await posting.check_line()
        async with pacing.turn(context, chat_id, errand.is_broadcast):
            await posting.attempt(outgoing)

    async def put_off(wait: timedelta | None = None) -> None:
        await (instead() if instead and not posting.doubts else posting.keep(outgoing, wait))

    async def send_or_keep() -> None:
        if await posting.is_behind():
            await put_off()
            return
        try:
            await with_retries(once, unless=may_have_arrived)
        except TelegramError as error:
            if not is_temporary(error):
                raise
            await put_off(stated_wait(error))

    if not posting.is_done:
        await (once() if errand.can_start_over else send_or_keep())
    errand.messages += not outgoing.is_edit
    errand.last_sent = posting
    return posting.message_id
