"""A reply as the request that sends it, or that makes an earlier message look like it."""

import asyncio
from dataclasses import dataclass, replace
from typing import Any

from telegram import InputFile, InputMediaPhoto
from telegram.error import BadRequest

from bot import uploads
from bot.context import BotContext
from bot.reply import Picture
from bot.retries import MessageGone, error_mentions
from service.club.messaging.replies import Worded

# A late answer is worth waiting for: without it, the message has to be repeated.
ANSWER_SECONDS = 30
NO_PREVIEW = {"link_preview_options": {"is_disabled": True}}
PICTURE_NAME = "puzzle.png"


@dataclass(frozen=True)
class Outgoing:
    method: str
    form: dict[str, Any]
    """Its parameters as plain data, but for the chat and the file."""
    file: Picture | bytes | None = None
    attempt_id: int | None = None

    @property
    def is_edit(self) -> bool:
        return "message_id" in self.form

    async def worded(self) -> Worded:
        file = self.file
        content = await asyncio.to_thread(file.draw) if isinstance(file, Picture) else file
        return Worded(self.method, self.form, content, self.attempt_id)

    def without_picture(self) -> "Outgoing | None":
        if self.method != "sendPhoto" or not self.form["caption"]:
            return None
        form = {name: value for name, value in self.form.items() if name != "caption"}
        form |= {"text": self.form["caption"], **NO_PREVIEW}
        return replace(self, method="sendMessage", form=form, file=None)

    async def send(self, context: BotContext, chat_id: int) -> int:
        """One try. Returns the message's id."""

        async def request(file: str | bytes | None) -> Any:
            form = self._form_with(file) if file else self.form
            return await context.bot.call(self.method, form | {"chat_id": chat_id}, ANSWER_SECONDS)

        try:
            if isinstance(self.file, Picture):
                return int((await uploads.with_picture(context, self.file, request))["message_id"])
            return int((await request(self.file))["message_id"])
        except BadRequest as error:
            if error_mentions(error, "not modified"):
                return int(self.form["message_id"])
            if error_mentions(error, "to edit not found") or error_mentions(error, "be edited"):
                raise MessageGone(error.message) from error
            raise

    def _form_with(self, file: str | bytes) -> dict[str, Any]:
        """A string is the id of a file that Telegram has."""
        form = dict(self.form)
        name = form.pop("filename", PICTURE_NAME)
        if self.is_edit:
            words = form.pop("caption"), form.pop("parse_mode")
            return form | {"media": InputMediaPhoto(file, *words, filename=name)}
        kind = "photo" if self.method == "sendPhoto" else "document"
        return form | {kind: file if isinstance(file, str) else InputFile(file, name)}
