"""Tell the admins of trouble with the server."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from telegram.error import TelegramError

from bot.chats import AnyChat
from bot.context import BotContext
from bot.markup import words
from bot.reply import Reply
from service.club.core.errors import OUTAGES
from service.club.membership import addresses
from service.club.upkeep import alerts
from service.text.languages import best_language, translations
from service.text.phrases import Paragraph, Phrase

OUTAGE = Paragraph(
    [Phrase("The database cannot be used, so no result can be saved."), alerts.RUN_DOCTOR]
)


async def tell(chat: AnyChat, subject: str) -> None:
    if trouble := await chat.do(alerts.words_of, subject):
        await chat.say(Reply(words("⚠️", trouble)))


class OutageAlarm:
    """Around an action that writes. It sends past the outbox, which is in the database."""

    def __init__(self, action: Callable[[BotContext], Awaitable[object]]) -> None:
        self._action = action
        self._languages: dict[int, str | None] = {}
        self._failing_since: float | None = None
        self._told: set[int] = set()

    async def __call__(self, context: BotContext) -> None:
        try:
            await self._action(context)
            for admin in context.club.admin_chats:
                self._languages[admin] = (await context.do(addresses.address, admin)).language
        except OUTAGES:
            self._failing_since = self._failing_since or time.monotonic()
            if time.monotonic() - self._failing_since >= alerts.SECONDS_OF_PATIENCE:
                await self._sound(context)
            raise
        self._failing_since = None
        self._told.clear()

    async def _sound(self, context: BotContext) -> None:
        for admin in context.club.admin_chats - self._told:
            language = translations(best_language([self._languages.get(admin)]))
            with suppress(TelegramError):
                await context.bot.send_message(admin, f"⚠️ {OUTAGE.say(language)}")
                self._told.add(admin)
