"""The bot's side of one chat: call use cases, and send replies."""

import html
import re
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field, replace
from functools import partial
from gettext import NullTranslations
from typing import Any, Literal, TypeVar

from telegram import CallbackQuery, InputMediaPhoto, LinkPreviewOptions, Message
from telegram.constants import MessageLimit, ParseMode
from telegram.error import BadRequest, TelegramError

from bot import pacing, uploads
from bot.context import BotContext
from bot.markup import as_html, lines
from bot.reply import Reply
from bot.retries import MessageGone, error_mentions, may_have_arrived, with_retries
from bot.spinner import Spinner
from service.club.messaging.inbox import Arrival
from service.club.play.answers import ChatOrigin
from service.text.languages import translations
from service.text.phrases import Text, say

T = TypeVar("T")
Part = Literal["caption", "buttons"]
"""What an edit changes, if not everything. The buttons change with the caption."""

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
    spinner: Spinner = field(default_factory=Spinner)

    @property
    def language(self) -> NullTranslations:
        return translations(self.language_code)

    def turn(self) -> AbstractAsyncContextManager[None]:
        self.spinner.stop()
        return pacing.turn(self, self.chat_id, broadcast=self.arrival is None)

    async def stop_spinner(self, tap: CallbackQuery) -> None:
        """The router does this now."""

    def toast(self, text: Text, alert: bool = False) -> bool:
        """Answer the tap with a few plain words, before anything else is sent or edited.

        False if there is no tap, or it has been answered. An alert stays until it is dismissed.
        """
        return self.spinner.stop(say(text, self.language), alert)

    async def say(self, reply: Reply) -> int | None:
        """Returns the id of the message that holds the buttons, if that is known."""
        if self.arrival is None:
            return (await self.send(reply)).id
        return (await with_retries(lambda: self.send(reply))).id

    async def send(self, reply: Reply) -> Message:
        """One try."""
        too_long = _visible_length(self._html(reply)) > MessageLimit.CAPTION_LENGTH
        if too_long and (reply.picture or reply.document):
            async with self.turn():
                await self._transmit(replace(reply, text=lines(), buttons=()))
            reply = replace(reply, picture=None, document=None)
        async with self.turn():
            return await self._transmit(reply)

    async def transmit(self, reply: Reply) -> int | None:
        """`say` for one message, in a turn that has been taken."""
        return (await self._transmit(reply)).id

    async def _transmit(self, reply: Reply) -> Message:
        form, words = self._envelope(reply) | self._form(reply), self._html(reply)
        if reply.picture:
            send = partial(self.bot.send_photo, caption=words, filename="puzzle.png", **form)
            return await uploads.with_picture(self, reply.picture, lambda photo: send(photo=photo))
        if file := reply.document:
            return await self.bot.send_document(
                document=file.content, filename=file.name, caption=words, **form
            )
        return await self.bot.send_message(text=words, link_preview_options=NO_PREVIEW, **form)

    async def start_clock(
        self,
        start: Callable[[], Awaitable[T]],
        show: Callable[[T], Reply],
        withdraw: Callable[[T], Awaitable[object]],
    ) -> tuple[T, int | None]:
        """Send a grid whose clock starts with it. Returns what was started, and the message's id.

        The wait for a turn comes before the start. If the grid surely has not arrived, the start
        is withdrawn, and made again with the next try.
        """

        async def once() -> tuple[T, int | None]:
            async with self.turn():
                started = await start()
                try:
                    return started, await self.transmit(show(started))
                except TelegramError as error:
                    if not may_have_arrived(error):
                        await withdraw(started)
                    raise

        return await (with_retries(once) if self.arrival else once())

    async def edit(self, message_id: int, reply: Reply, only: Part | None = None) -> None:
        """Make a message look like the reply, picture and all. Raises `MessageGone`."""

        async def once() -> None:
            async with self.turn():
                await self.transmit_edit(message_id, reply, only)

        await (with_retries(once) if self.arrival else once())

    async def transmit_edit(self, message_id: int, reply: Reply, only: Part | None = None) -> None:
        """`edit`, in a turn that has been taken."""
        form = {"chat_id": self.chat_id, "message_id": message_id, **self._form(reply)}
        words = self._html(reply)

        def replace_picture(photo: str | bytes) -> Awaitable[Any]:
            media = InputMediaPhoto(photo, words, ParseMode.HTML, filename="puzzle.png")
            return self.bot.edit_message_media(
                media, self.chat_id, message_id, reply_markup=form["reply_markup"]
            )

        try:
            if only == "buttons":
                await self.bot.edit_message_reply_markup(
                    self.chat_id, message_id, reply_markup=form["reply_markup"]
                )
            elif only == "caption" or reply.document:
                await self.bot.edit_message_caption(caption=words, **form)
            elif reply.picture:
                await uploads.with_picture(self, reply.picture, replace_picture)
            else:
                await self.bot.edit_message_text(words, link_preview_options=NO_PREVIEW, **form)
        except BadRequest as error:
            if error_mentions(error, "to edit not found") or error_mentions(error, "be edited"):
                raise MessageGone(error.message) from error
            if not error_mentions(error, "not modified"):
                raise

    async def delete(self, message_id: int) -> bool:
        """Whether it is gone. Telegram deletes nothing that is older than 48 hours."""
        try:
            return await with_retries(lambda: self.bot.delete_message(self.chat_id, message_id))
        except TelegramError as error:
            return error_mentions(error, "to delete not found")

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
        keyboard = reply.keyboard(self.language, self.settings, self.bot.link)
        return {"parse_mode": ParseMode.HTML, "reply_markup": keyboard}


@dataclass(frozen=True, kw_only=True)
class PrivateChat(AnyChat):
    """For a player's private chat."""

    player_id: int
    banned: bool = False
    prompt: str | None = None

    @property
    def quoted_attempt(self) -> int | None:
        """The attempt whose board the player has replied to, as its buttons tell."""
        quote = self.message.reply_to_message if self.message else None
        rows = quote.reply_markup.inline_keyboard if quote and quote.reply_markup else ()
        found = (
            re.match(r"(?:hint|tap):(\d+)", str(button.callback_data))
            for row in rows
            for button in row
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
