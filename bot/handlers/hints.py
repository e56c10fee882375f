"""Hints and checks."""

from bot.buttons import Press, by_id
from bot.chats import PrivateChat
from bot.handlers.play import current_attempt
from bot.messages import hints as messages
from service.club.play import hints


async def hint(chat: PrivateChat, _: str) -> None:
    await hint_for(chat, await current_attempt(chat))


async def hint_for(chat: PrivateChat, attempt_id: int) -> None:
    await _tell(chat, await chat.do(hints.hint, chat.player_id, attempt_id))


async def check(chat: PrivateChat, _: str) -> None:
    attempt_id = await current_attempt(chat)
    await _tell(chat, await chat.do(hints.check, chat.player_id, attempt_id))


async def _tell(chat: PrivateChat, given: hints.Help) -> None:
    for reply in messages.helped(given):
        await chat.say(reply)


BUTTONS: dict[str, Press] = {"hint": by_id(hint_for)}
