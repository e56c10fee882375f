"""The bot's side of one chat: call use cases, and send replies."""

import html
import re
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Any

from telegram import CallbackQuery, LinkPreviewOptions, Message
from telegram.constants import MessageLimit, ParseMode
from telegram.error import BadRequest, TelegramError

from bot import pacing, uploads
from bot.context import BotContext
from bot.markup import as_html
from bot.reply import Reply
from bot.retries import error_mentions, with_retries
from service.club.messaging.inbox import Arrival
from service.club.play.answers import ChatOrigin
from service.text.languages import translations

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


@dataclass(frozen=True, kw_only=True)
class AnyChat(BotContext):
    """For any chat."""

    chat_id: int
    language_code: str
    thread_id: int | None = None
    arrival: Arrival | None = None
    """The update that is being answered. Without one, this is part of the broadcast."""
    message: Message | None = None
    """The message that is being answered, or the one whose button was tapped."""

    @property
    def language(self) -> NullTranslations:
        return translations(self.language_code)

    def turn(self) -> AbstractAsyncContextManager[None]:
        return pacing.turn(self, self.chat_id, broadcast=self.arrival is None)

    async def stop_spinner(self, tap: CallbackQuery) -> None:
        """Telegram takes one answer to a tap, and none to an old one."""
        if self.arrival and self.arrival.first_try:
            with suppress(TelegramError):
                await tap.answer()

    async def say(self, reply: Reply) -> None:
        await with_retries(lambda: self.send(reply))

    async def send(self, reply: Reply) -> Message:
        """One try."""
        if reply.picture and _visible_length(self._html(reply)) > MessageLimit.CAPTION_LENGTH:
            async with self.turn():
                await uploads.send_photo(self, reply.picture, self._envelope(reply))
            reply = Reply(reply.text, reply.buttons)
        async with self.turn():
            return await self.transmit(reply)

    async def transmit(self, reply: Reply) -> Message:
        """One message, in a turn that has been taken."""
        form = self._envelope(reply) | self._form(reply)
        if reply.picture:
            return await uploads.send_photo(
                self, reply.picture, form | {"caption": self._html(reply)}
            )
        return await self.bot.send_message(
            text=self._html(reply), link_preview_options=NO_PREVIEW, **form
        )

    async def edit(self, message_id: int, reply: Reply) -> None:
        """One try. Under a picture, the caption and the buttons change and the picture stays."""
        form = {"chat_id": self.chat_id, "message_id": message_id, **self._form(reply)}
        try:
            async with self.turn():
                if reply.picture:
                    await self.bot.edit_message_caption(caption=self._html(reply), **form)
                else:
                    await self.bot.edit_message_text(
                        self._html(reply), link_preview_options=NO_PREVIEW, **form
                    )
        except BadRequest as error:
            if not error_mentions(error, "not modified"):
                raise

    def _html(self, reply: Reply) -> str:
        return as_html(reply.text, self.language)

    def _envelope(self, reply: Reply) -> dict[str, Any]:
        quiet = reply.silent or None
        return {
            "chat_id": self.chat_id,
            "message_thread_id": self.thread_id,
            "disable_notification": quiet,
        }

    def _form(self, reply: Reply) -> dict[str, Any]:
        keyboard = reply.keyboard(self.language, self.settings.site, self.bot.link)
        return {"parse_mode": ParseMode.HTML, "reply_markup": keyboard}


@dataclass(frozen=True, kw_only=True)
class PrivateChat(AnyChat):
    """For a player's private chat."""

    player_id: int
    banned: bool = False
    prompt: str | None = None

    @property
    def quoted_attempt(self) -> int | None:
        """The attempt whose board the player has replied to, as its Hint button tells."""
        quote = self.message.reply_to_message if self.message else None
        rows = quote.reply_markup.inline_keyboard if quote and quote.reply_markup else ()
        found = (
            re.fullmatch(r"hint:(\d+)", str(button.callback_data)) for row in rows for button in row
        )
        return next((int(match[1]) for match in found if match), None)

    @property
    def origin(self) -> ChatOrigin | None:
        if self.arrival is None:
            return None
        sent_at, request = self.arrival.sent_at, str(self.arrival.payload["update_id"])
        message = self.message
        if message is None or "callback_query" in self.arrival.payload:
            return ChatOrigin(sent_at, request)
        # A group numbers its messages apart from the private chat.
        message_id = message.id if message.chat_id == self.chat_id else None
        return ChatOrigin(sent_at, request, message_id, is_edit=message.edit_date is not None)


def _visible_length(markup: str) -> int:
    return len(html.unescape(re.sub(r"<[^>]*>", "", markup)))
