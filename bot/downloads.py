"""Fetch a file that somebody has sent."""

from telegram import Document

from bot.chats import PrivateChat
from bot.retries import with_retries
from service.club.core.errors import Invalid
from service.club.imports.reading import LARGEST_FILE
from service.text.phrases import Phrase

ONLY_TEXT = Phrase("I can only read text. Type or paste the grid's digits.")


async def content_of(document: Document, largest: int) -> bytes:
    require_size(document.file_size or 0, largest)
    file = await with_retries(document.get_file)
    return bytes(await with_retries(file.download_as_bytearray))


def require_size(size: int, largest: int) -> None:
    if size > largest:
        raise Invalid(Phrase("A file can hold at most {size} KB.", size=largest // 1024))


async def brought(chat: PrivateChat, typed: str) -> str | bytes:
    """An admin's puzzles: typed after the command, in its file, or in what it replies to."""
    message = chat.message
    if typed.strip() or message is None:
        if message and message.document:
            raise Invalid(Phrase("Send either a file or words after that command, not both."))
        return typed
    quoted = message.reply_to_message
    if (
        quoted
        and quoted.from_user
        and not (quoted.from_user.is_bot or message.effective_attachment)
    ):
        message, typed = quoted, quoted.text or ""
    if message.photo:
        raise Invalid(ONLY_TEXT)
    return await content_of(message.document, LARGEST_FILE) if message.document else typed
