"""Keeping grids and solutions out of a group."""

from contextlib import suppress

from telegram import Message
from telegram.constants import ChatType
from telegram.error import BadRequest, Forbidden

from bot.chats import AnyChat, PrivateChat
from bot.handlers import answers, channels
from bot.handlers.group import post_unless_just_shown, private_chat_of, registered
from bot.messages import groups as messages
from service.club.core.errors import ClubError
from service.club.play import spoilers


async def remove(chat: AnyChat, message: Message, text: str) -> bool:
    """Whether the message gave away a daily or a special."""
    if not (spoiled := await chat.do(spoilers.spoils, text)):
        return False
    removed = await chat.delete(message.id, insist=True)
    writer = None if message.sender_chat else message.from_user
    if writer and (private := await private_chat_of(chat, writer.id)):
        with suppress(BadRequest, Forbidden):
            await _take_as_answer(private, text, spoiled, removed)
    group, view = await registered(chat), f"spoiler:{removed:d}"
    if message.chat.type == ChatType.CHANNEL:
        await channels.tell_admins(chat, group, messages.about_spoiler(removed))
    else:
        # Each notice takes one of the group's turns, and the next removal would wait for it.
        await post_unless_just_shown(chat, group.id, view)
    return True


async def _take_as_answer(chat: PrivateChat, text: str, spoiled: list[int], removed: bool) -> None:
    """So that a slip of the thumb costs the player neither their typing nor their time."""
    try:
        await chat.do(spoilers.require_started, chat.player_id, text, spoiled)
        await answers.answer(chat, text)
    except ClubError as refusal:
        if removed:
            await chat.say(messages.handed_back(text, refusal.reason))
