"""Hand each update to its handler, and turn a refusal into a reply."""

import logging
from collections.abc import Awaitable
from contextlib import suppress

from telegram import Update, User
from telegram.constants import ChatType
from telegram.error import TelegramError

from bot import gate, group_menu
from bot.chats import AnyChat, PrivateChat
from bot.context import BotContext
from bot.membership import GONE
from bot.messages.days import today_button
from bot.posting import Errand
from bot.reply import Reply, action
from bot.retries import TokenRejected, is_temporary
from bot.spinner import Spinner
from service.club.core.errors import OUTAGES, ClubError, NotFound
from service.club.membership import addresses
from service.club.messaging import inbox, subscriptions
from service.club.messaging.inbox import Arrival
from service.club.players import players
from service.text.languages import best_language
from service.text.phrases import Phrase

UPDATES = (
    Update.MESSAGE,
    Update.EDITED_MESSAGE,
    Update.CHANNEL_POST,
    Update.CALLBACK_QUERY,
    Update.MY_CHAT_MEMBER,
    Update.CHAT_MEMBER,
)

NOT_DONE = Phrase(
    "Telegram was out of order, so I could not do what you asked. No clock has been started. "
    "Please ask again."
)

log = logging.getLogger(__name__)


async def handle(context: BotContext, arrival: Arrival) -> None:
    """While the database is out of reach, the update is left to come again.

    A reply never needs that, but a grid that starts a clock and a question to Telegram do.
    """
    try:
        await _route(context, arrival, Update.de_json(arrival.payload, context.bot))
    except OUTAGES:
        raise
    except TelegramError as error:
        log.warning("Chat %d could not be answered: %s", arrival.chat_id, error)
        if _is_to_come_again(arrival, error):
            return
    except Exception:
        log.exception("An update from chat %d failed.", arrival.chat_id)
    await context.do(inbox.mark_handled, arrival.id)


def _is_to_come_again(arrival: Arrival | None, error: TelegramError) -> bool:
    is_last_try = arrival is None or arrival.last_try
    return isinstance(error, TokenRejected) or (is_temporary(error) and not is_last_try)


async def _route(context: BotContext, arrival: Arrival, update: Update) -> None:
    source, user = update.effective_chat, update.effective_user
    if source is None:
        return
    if update.my_chat_member and update.my_chat_member.new_chat_member.status in GONE:
        await context.do(subscriptions.unsubscribe, source.id)
    elif source.type != ChatType.PRIVATE:
        group = await _group_chat(context, arrival, update, source.id)
        await _explaining(group, group_menu.act(group, update))
    elif user and not update.my_chat_member:
        private = await _private_chat(context, arrival, update, user)
        await _explaining(private, gate.act(private, update))


async def _private_chat(
    context: BotContext, arrival: Arrival, update: Update, user: User
) -> PrivateChat:
    client_language = user.language_code and best_language([user.language_code])
    address = await context.do(addresses.address, user.id, client_language)
    player_id, banned = address.player_id, address.banned
    if player_id is None:
        newcomer = await context.do(players.from_telegram, user.id, user.full_name)
        player_id, banned = newcomer.id, newcomer.banned
    return PrivateChat(
        **vars(context),
        chat_id=user.id,
        language_code=best_language([address.language]),
        errand=_errand(arrival),
        arrival=arrival,
        message=update.effective_message,
        spinner=_spinner(context, arrival, update),
        player_id=player_id,
        banned=banned,
        prompt=address.prompt,
    )


async def _group_chat(
    context: BotContext, arrival: Arrival, update: Update, chat_id: int
) -> AnyChat:
    address = await context.do(addresses.address, chat_id)
    message, user = update.effective_message, update.effective_user
    return AnyChat(
        **vars(context),
        chat_id=chat_id,
        language_code=best_language([address.language, user.language_code if user else None]),
        # Outside a forum, a plain reply has a thread id too, and sending to it fails.
        thread_id=message.message_thread_id if message and message.is_topic_message else None,
        errand=_errand(arrival),
        arrival=arrival,
        message=message,
        spinner=_spinner(context, arrival, update),
    )


def _errand(arrival: Arrival) -> Errand:
    name = f"update:{arrival.id}"
    return Errand(name, is_broadcast=False, tries=arrival.tries, interrupted=arrival.tries > 1)


def _spinner(context: BotContext, arrival: Arrival, update: Update) -> Spinner:
    """Telegram takes one answer to a tap, and none to an old one."""
    return Spinner(context, update.callback_query if arrival.tries == 1 else None)


async def _explaining(chat: AnyChat, work: Awaitable[None]) -> None:
    try:
        await work
    except ClubError as refusal:
        lost = isinstance(refusal, NotFound) and isinstance(chat, PrivateChat)
        await chat.say(
            Reply(
                refusal.reason,
                [[today_button(), action(Phrase("❓ How to play"), "help")]] if lost else [],
            )
        )
    except OUTAGES:
        raise
    except TelegramError as error:
        is_given_up = is_temporary(error) and not _is_to_come_again(chat.arrival, error)
        if is_given_up and isinstance(chat, PrivateChat):
            await chat.say(Reply(NOT_DONE, [[today_button()]]))
        raise
    except Exception:
        with suppress(TelegramError):
            await chat.say(Reply(Phrase("Something went wrong on our side.")))
        raise
    finally:
        chat.spinner.stop()
