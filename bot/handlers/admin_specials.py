"""`/specials`: an admin lists them, mends the words of one, or withdraws it."""

import re

from bot.buttons import Press, by_id
from bot.chats import PrivateChat
from bot.handlers import specials
from bot.handlers.admin import DASHES, for_admins, is_admin, name_in_log, not_understood
from bot.messages import admin_specials as messages
from bot.messages.specials import MOST_LISTED
from bot.reply import Reply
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


async def command(chat: PrivateChat, arguments: str) -> None:
    """A player who sends it alone gets the specials that they can play."""
    await (_manage(chat, arguments) if arguments or is_admin(chat) else specials.latest(chat))


@for_admins
async def _manage(chat: PrivateChat, arguments: str) -> None:
    if not arguments:
        await _list(chat)
    elif order := next(filter(None, (each.fullmatch(arguments) for each in ORDERS)), None):
        await _obey(chat, int(order["number"]), (order["verb"] or "").lower(), order["rest"] or "")
    else:
        await chat.say(
            Reply(not_understood(arguments, messages.usage(1)), [[messages.list_button()]])
        )


async def _obey(chat: PrivateChat, special_id: int, verb: str, rest: str) -> None:
    if verb == WITHDRAW:
        await (_withdraw(chat, special_id, rest) if rest else _ask_to_withdraw(chat, special_id))
    elif verb and rest:
        words = {verb: rest if rest.strip(DASHES) else ""}
        await chat.do(managing.mend, special_id, name_in_log(chat), words)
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
        await chat.do(managing.withdraw, special_id, name_in_log(chat), reason)
    except NeedsReason:
        await _ask_to_withdraw(chat, special_id)
    else:
        await _list(chat, news=Phrase("The special is withdrawn."))


BUTTONS: dict[str, Press] = {
    "specials": for_admins(by_id(_list)),
    "manage-special": for_admins(by_id(_show)),
    "withdraw-special": for_admins(by_id(_ask_to_withdraw)),
    "drop-special": for_admins(by_id(_withdraw)),
}
