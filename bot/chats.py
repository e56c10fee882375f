"""The bot's side of one chat: call use cases, and send replies."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from gettext import NullTranslations
from typing import Any, Literal, TypeVar

from telegram import Message
from telegram.constants import ParseMode
from telegram.error import NetworkError, TelegramError

from bot import pacing
from bot.context import BotContext
from bot.markup import as_html, fits_a_caption, lines
from bot.outgoing import NO_PREVIEW, Outgoing
from bot.posting import Errand, Instead, Posting, post
from bot.reply import Reply
from bot.retries import error_mentions, is_temporary, may_have_arrived, with_retries
from bot.spinner import Spinner
from service.club.messaging import chats
from service.club.messaging.inbox import Arrival
from service.club.play.answers import ChatOrigin
from service.text.languages import translations
from service.text.phrases import Text, say

BOARDS_BUTTON = re.compile(r"(?:hint|tap):(\d+)")

T = TypeVar("T")
Part = Literal["caption", "buttons"]
"""What an edit changes, if not everything. The buttons change with the caption."""


@dataclass(frozen=True, kw_only=True)
class AnyChat(BotContext):
    """For any chat."""

    chat_id: int
    language_code: str
    errand: Errand
    thread_id: int | None = None
    arrival: Arrival | None = None
    """The update that is being answered; None in a delivery."""
    message: Message | None = None
    """The message that is being answered, or the one whose button was tapped."""
    spinner: Spinner = field(default_factory=Spinner)

    @property
    def language(self) -> NullTranslations:
        return translations(self.language_code)

    def toast(self, text: Text, alert: bool = False) -> bool:
        """Answer the tap with a few plain words, before anything else is sent or edited.

        False if there is no tap, or it has been answered. An alert stays until it is dismissed.
        """
        return self.spinner.stop(say(text, self.language), alert)

    async def say(self, reply: Reply, instead: Instead | None = None) -> int | None:
        """Returns the id of the message that holds the buttons; None if that is to come later.

        Words that must not be kept through an outage come with something to do `instead`.
        """
        has_file = reply.picture or reply.document
        if has_file and not fits_a_caption(self._html(reply)):
            await self._post(self._new(replace(reply, text=lines(), buttons=(), attempt_id=None)))
            reply = replace(reply, picture=None, document=None)
        return await self._post(self._new(reply), instead)

    async def start_clock(
        self,
        start: Callable[[], Awaitable[T]],
        show: Callable[[T], Reply],
        withdraw: Callable[[T], Awaitable[object]],
    ) -> tuple[T, int | None]:
        """Send a grid whose clock starts with it. Returns what was started, and the message's id.

        The wait for a turn comes before the start. If the grid surely has not arrived, the start
        is withdrawn and the error raised, so that both are left to a later try at the errand.
        """
        self.spinner.stop()
        posting = await Posting.of(self, self.chat_id, self.errand)

        async def once() -> T:
            if posting.is_done:
                return await start()
            if not self.errand.can_start_over and await posting.is_behind():
                raise NetworkError("earlier replies are still waiting")
            async with pacing.turn(self, self.chat_id, self.errand.is_broadcast):
                started = await start()
                grid = self._new(show(started))
                try:
                    await posting.attempt(grid)
                except TelegramError as error:
                    if not may_have_arrived(error):
                        await withdraw(started)
                        raise
                    await posting.keep(grid)
                return started

        try:
            started = await (once() if self.errand.can_start_over else with_retries(once))
        except TelegramError:
            # Or the next try would take it that this one may have arrived.
            await posting.note_doubts(posting.doubts)
            raise
        self.errand.messages += 1
        return started, posting.message_id

    async def edit(self, message_id: int, reply: Reply, only: Part | None = None) -> None:
        """Make a message look like the reply, picture and all. Raises `MessageGone`."""
        await self._post(self._edited(message_id, reply, only))

    async def delete(self, message_id: int, insist: bool = False) -> bool:
        """Whether it is gone. Telegram deletes nothing that is older than 48 hours.

        To `insist` is to have the whole update tried again after a temporary fault.
        """
        try:
            return await with_retries(lambda: self.bot.delete_message(self.chat_id, message_id))
        except TelegramError as error:
            if insist and is_temporary(error) and self.arrival and not self.arrival.last_try:
                raise
            return error_mentions(error, "to delete not found")

    async def _post(self, outgoing: Outgoing, instead: Instead | None = None) -> int | None:
        self.spinner.stop()
        return await post(self, self.chat_id, self.errand, outgoing, instead)

    def _new(self, reply: Reply) -> Outgoing:
        form: dict[str, Any] = {
            "message_thread_id": self.thread_id,
            "disable_notification": reply.silent or None,
            "reply_markup": self._keyboard(reply),
        }
        if reply.picture:
            return Outgoing(
                "sendPhoto", form | self._caption(reply), reply.picture, reply.attempt_id
            )
        if file := reply.document:
            form["filename"] = file.name
            return Outgoing("sendDocument", form | self._caption(reply), file.content)
        return Outgoing("sendMessage", form | self._text(reply), None, reply.attempt_id)

    def _edited(self, message_id: int, reply: Reply, only: Part | None) -> Outgoing:
        form = {"message_id": message_id, "reply_markup": self._keyboard(reply)}
        if only == "buttons":
            return Outgoing("editMessageReplyMarkup", form)
        if only == "caption" or reply.document:
            return Outgoing("editMessageCaption", form | self._caption(reply))
        if reply.picture:
            return Outgoing("editMessageMedia", form | self._caption(reply), reply.picture)
        return Outgoing("editMessageText", form | self._text(reply))

    def _text(self, reply: Reply) -> dict[str, Any]:
        return {"text": self._html(reply), "parse_mode": ParseMode.HTML, **NO_PREVIEW}

    def _caption(self, reply: Reply) -> dict[str, Any]:
        return {"caption": self._html(reply), "parse_mode": ParseMode.HTML}

    def _html(self, reply: Reply) -> str:
        return as_html(reply.text, self.language)

    def _keyboard(self, reply: Reply) -> Any:
        return reply.keyboard(self.language, self.settings, self.bot.link)


@dataclass(frozen=True, kw_only=True)
class PrivateChat(AnyChat):
    """For a player's private chat."""

    player_id: int
    banned: bool = False
    prompt: str | None = None

    async def drop_prompt(self) -> None:
        """The player has answered the bot's question, or moved on from it."""
        if self.prompt:
            await self.do(chats.set_prompt, self.chat_id, None)

    @property
    def quoted_attempt(self) -> int | None:
        """The attempt whose board the player has replied to."""
        return self.quoted_id(BOARDS_BUTTON)

    def quoted_id(self, button: re.Pattern[str]) -> int | None:
        """The id in such a button of the message that the player has replied to."""
        quote = self.message.reply_to_message if self.message else None
        return next(
            (int(found[1]) for found in map(button.match, button_data(quote)) if found), None
        )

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


def button_data(message: Message | None) -> list[str]:
    rows = message.reply_markup.inline_keyboard if message and message.reply_markup else ()
    return [str(button.callback_data) for row in rows for button in row if button.callback_data]
