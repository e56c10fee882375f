"""`/specials`: an admin lists them, mends the words of one, or withdraws it."""

import re
from collections.abc import Awaitable, Callable

from bot.buttons import Press, by_id
from bot.chats import PrivateChat
from bot.handlers import specials
from bot.handlers.admin import DASHES, is_admin, only_for_admins
from bot.messages import admin_specials as messages
from bot.messages.specials import MOST_LISTED
from bot.reply import Reply
from service.club.admin.admin_access import telegram_admin
from service.club.specials import managing, wording
from service.club.specials.managing import NeedsReason
from service.text.phrases import Phrase, Text

WITHDRAW = "withdraw"
_NUMBER = r"#?(?P<number>\d{1,18})(?![\d])[.:：]?"
_VERB = rf"(?P<verb>{'|'.join([*wording.PARTS, WITHDRAW])})(?![a-z])[:：]?"
# "3 title Winter Cup", "title 3 Winter Cup", or just "3".
ORDERS = [
    re.compile(pattern, re.IGNORECASE | re.DOTALL)
    for pattern in (
        rf"{_NUMBER}(?:\s*{_VERB}\s*(?P<rest>.*))?",
        rf"{_VERB}\s*{_NUMBER}(?:\s+(?P<rest>.*))?",
    )
]
LONGEST_ECHO = 80


async def command(chat: PrivateChat, arguments: str) -> None:
    """A player who sends it alone gets the specials that they can play."""
    if not arguments:
        await (_list(chat) if is_admin(chat) else specials.latest(chat))
    elif not is_admin(chat):
        await chat.say(Reply(only_for_admins(chat)))
    elif order := next(filter(None, (each.fullmatch(arguments) for each in ORDERS)), None):
        await _obey(chat, int(order["number"]), (order["verb"] or "").lower(), order["rest"] or "")
    else:
        await chat.say(messages.not_understood(arguments[:LONGEST_ECHO], number=1))


async def _obey(chat: PrivateChat, special_id: int, verb: str, rest: str) -> None:
    if verb == WITHDRAW:
        await (_withdraw(chat, special_id, rest) if rest else _ask_to_withdraw(chat, special_id))
    elif verb and rest:
        words = {verb: rest if rest.strip(DASHES) else ""}
        await chat.do(managing.mend, special_id, telegram_admin(chat.chat_id), words)
        await _show(chat, special_id, Phrase("Saved."))
    elif verb:
        await _show(chat, special_id, Phrase("Put the new words after “{word}”.", word=verb))
    else:
        await _show(chat, special_id)


async def _list(chat: PrivateChat, before: int = 0, news: Text | None = None) -> None:
    await chat.say(messages.listing(await chat.do(managing.page, before, MOST_LISTED), news))


async def _show(chat: PrivateChat, special_id: int, news: Text | None = None) -> None:
    await chat.say(messages.one(await chat.do(managing.look, special_id), news))


async def _ask_to_withdraw(chat: PrivateChat, special_id: int) -> None:
    found = await chat.do(managing.look, special_id)
    await chat.say(
        (messages.one if found.special.withdrawn else messages.before_withdrawing)(found)
    )


async def _withdraw(chat: PrivateChat, special_id: int, reason: str = "") -> None:
    try:
        await chat.do(managing.withdraw, special_id, telegram_admin(chat.chat_id), reason)
    except NeedsReason:
        await _ask_to_withdraw(chat, special_id)
    else:
        await _list(chat, news=Phrase("The special is withdrawn."))


def _admins_button(handler: Callable[[PrivateChat, int], Awaitable[None]]) -> Press:
    async def press(chat: PrivateChat, number: int) -> None:
        await (handler(chat, number) if is_admin(chat) else chat.say(Reply(only_for_admins(chat))))

    return by_id(press)


BUTTONS: dict[str, Press] = {
    "specials": _admins_button(_list),
    "manage-special": _admins_button(_show),
    "withdraw-special": _admins_button(_ask_to_withdraw),
    "drop-special": _admins_button(_withdraw),
}
