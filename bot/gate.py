"""The one gate before the private chat. What is not let through here is for members."""

from telegram import Update

from bot import private_menu
from bot.chats import PrivateChat
from bot.commands import typed_command
from bot.handlers import joining, welcome
from bot.markup import lines
from bot.membership import belongs
from bot.messages import admission as messages
from bot.messages.joining import turned_down
from bot.reply import Reply
from service.club.core.errors import NotFound
from service.club.leagues import groups
from service.club.membership import admission, approvals, invitations, statuses
from service.club.membership.statuses import Status
from service.text.phrases import Phrase

# A sign-in link admits nobody, but leads to one's own data and to one's account on the web.
# The admins' commands check for themselves, and tell a new operator their id.
OPEN_TO_ALL = {"web", "invite", "regenerate", "status"}


async def act(chat: PrivateChat, update: Update) -> None:
    if _is_service_message(update):
        return
    if chat.banned:
        way_out = Phrase("/web leads to your data, which you can export or delete.")
        await _handle_outsider(chat, update, Reply(lines(admission.BANNED, way_out)))
        return
    if not await chat.do(admission.may_enter, chat.player_id):
        await _ask_the_approved_groups(chat)
        status = await chat.do(statuses.of, chat.player_id)
        if reason := admission.REFUSALS.get(status):
            is_new = status is Status.OUTSIDE
            refusal = messages.to_an_outsider(reason) if is_new else turned_down(reason)
            await _handle_outsider(chat, update, refusal)
            return
    await private_menu.act(chat, update)


def _is_service_message(update: Update) -> bool:
    """Telegram's own, such as a pin or a timer that has been set."""
    message = update.message or update.edited_message
    return message is not None and not (message.text or message.effective_attachment)


async def _ask_the_approved_groups(chat: PrivateChat) -> None:
    for group in await chat.do(approvals.approved_groups):
        if await belongs(chat, group, chat.chat_id):
            await chat.do(groups.join, group, chat.player_id)


async def _handle_outsider(chat: PrivateChat, update: Update, refusal: Reply) -> None:
    text = update.message.text or "" if update.message else ""
    if _is_open_to_all(text):
        await private_menu.act(chat, update)
    elif not chat.banned and (secret := invitations.secret_in(text)):
        try:
            await welcome.accept_invitation(chat, secret)
        except NotFound as spent:
            # The usual buttons under such a refusal would lead an outsider nowhere.
            await chat.say(Reply(spent.reason))
    elif chat.banned or not await joining.takes_name(chat, update):
        await chat.say(refusal)


def _is_open_to_all(text: str) -> bool:
    typed = typed_command(text)
    if typed is None:
        return False
    return typed.name in OPEN_TO_ALL or (typed.name, typed.arguments) == ("start", "web")
