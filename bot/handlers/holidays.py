"""`/excuse`: days on which no streak is broken."""

from bot.buttons import Press
from bot.chats import PrivateChat
from bot.handlers.admin import is_admin, only_for_admins
from bot.messages import holidays as messages
from bot.reply import Reply
from service.club.admin import holidays
from service.club.admin.admin_access import telegram_admin
from service.club.calendar.spans import read_bare_span, read_span
from service.text.phrases import Text

UNDO = {"undo", "cancel", "撤销", "撤銷", "取消"}


async def excuse(chat: PrivateChat, arguments: str) -> None:
    if not is_admin(chat):
        await chat.say(Reply(only_for_admins(chat)))
        return
    first_word, *rest = arguments.split(maxsplit=1) or [""]
    news = None
    if first_word.lower() in UNDO:
        news = await _take_back(chat, rest[0]) if rest else None
    elif arguments:
        news = await _excuse(chat, arguments)
    await chat.say(messages.overview(await chat.do(holidays.ahead), news))


async def _excuse(chat: PrivateChat, arguments: str) -> Text:
    first, last, reason = await chat.do(read_span, arguments)
    admin = telegram_admin(chat.chat_id)
    request = f"{admin}:{chat.message.id}" if chat.message else None
    return messages.excused(await chat.do(holidays.excuse, first, last, admin, reason, request))


async def _take_back(chat: PrivateChat, arguments: str) -> Text:
    first, last = await chat.do(read_bare_span, arguments)
    days = await chat.do(holidays.take_back, first, last, telegram_admin(chat.chat_id))
    return messages.TAKEN_BACK if days else messages.NOTHING_TO_TAKE_BACK


BUTTONS: dict[str, Press] = {"unexcuse": lambda chat, days: excuse(chat, f"undo {days}")}
