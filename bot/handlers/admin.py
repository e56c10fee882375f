"""What every admin's command needs, and `/status`."""

from bot.buttons import Press
from bot.chats import PrivateChat
from bot.markup import Html, Plain, lines
from bot.messages.status import summary
from bot.reply import Reply
from service.club.admin.admin_access import telegram_admin
from service.club.admin.status import status as club_status
from service.text.phrases import Phrase, Text

# Phones turn two hyphens into a dash.
DASHES = "-–—"
QUOTED = 100


def is_admin(chat: PrivateChat) -> bool:
    return chat.chat_id in chat.settings.admin_telegram_ids


def only_for_admins(chat: PrivateChat) -> Text:
    return Html(
        "Only an admin can do that. If this bot is yours, add your id, <code>{id}</code>, "
        "to PUZZLEDAY_ADMIN_TELEGRAM_IDS.",
        id=chat.chat_id,
    )


def for_admins(handler: Press) -> Press:
    """For a command or a button."""

    async def guarded(chat: PrivateChat, arguments: str) -> None:
        if is_admin(chat):
            await handler(chat, arguments)
        else:
            await chat.say(Reply(only_for_admins(chat)))

    return guarded


def name_in_log(chat: PrivateChat) -> str:
    return telegram_admin(chat.chat_id)


def request_of(chat: PrivateChat) -> str | None:
    """The message that asks, or whose button does. It may be edited, or delivered again."""
    return f"{name_in_log(chat)}:{chat.message.id}" if chat.message else None


def not_understood(words: str, how: Text | None = None) -> Text:
    shown = Plain(words[:QUOTED])
    return lines(
        Phrase("I did not understand “{words}”, so nothing has changed.", words=shown), how
    )


@for_admins
async def status(chat: PrivateChat, arguments: str) -> None:
    if arguments:
        await chat.say(Reply(not_understood(arguments, Phrase("Send /status by itself."))))
    else:
        await chat.say(summary(await chat.do(club_status), chat.settings.public_site))
