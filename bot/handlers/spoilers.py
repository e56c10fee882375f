"""Keeping grids and solutions out of a group."""

from contextlib import suppress

from telegram import Message
from telegram.error import BadRequest, Forbidden

from bot.chats import AnyChat, PrivateChat
from bot.handlers import answers
from bot.handlers.group import private_chat_of
from bot.messages import groups as messages
from service.club.core.errors import ClubError
from service.club.play import spoilers


async def remove(chat: AnyChat, message: Message, text: str) -> bool:
    """Whether the message gave away a daily."""
    if not await chat.do(spoilers.spoils, text):
        return False
    removed = await chat.delete(message.id)
    writer = None if message.sender_chat else message.from_user
    if writer and (private := await private_chat_of(chat, writer.id)):
        with suppress(BadRequest, Forbidden):
            await _take_as_answer(private, text, removed)
    await chat.say(messages.about_spoiler(removed))
    return True


async def _take_as_answer(chat: PrivateChat, text: str, removed: bool) -> None:
    """So that a slip of the thumb costs the player neither their typing nor their time."""
    try:
        await answers.answer(chat, text)
    except ClubError as refusal:
        if removed:
            await chat.say(messages.handed_back(text, refusal.reason))
