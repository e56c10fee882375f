"""Send one delivery of the outbox, and record what came of it."""

import logging
from collections.abc import Awaitable, Callable
from datetime import date

from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot import alerting
from bot.chats import AnyChat, PrivateChat
from bot.context import BotContext
from bot.handlers import (
    announcements,
    duels,
    group_championships,
    group_posts,
    joining,
    play,
    recap,
    specials,
    time_attack,
)
from bot.messages import days as messages
from bot.posting import Errand
from bot.retries import error_mentions, is_temporary, stated_wait
from service.club.core.club import Club
from service.club.core.errors import OUTAGES
from service.club.leagues import supergroups
from service.club.membership import addresses, admission
from service.club.membership.addresses import Address
from service.club.messaging import card_levels, chats, outbox, subscriptions
from service.club.messaging.outbox import Delivery, Topic
from service.club.play import agenda, lineups
from service.text.languages import best_language

TOLD_ALIKE_EVERYWHERE: dict[Topic, Callable[[AnyChat, str], Awaitable[None]]] = {
    Topic.ADMISSION: joining.tell,
    Topic.ALERT: alerting.tell,
    Topic.ANNOUNCEMENT: announcements.tell,
    Topic.RECAP: recap.tell,
}

log = logging.getLogger(__name__)


class NoPuzzlesYet(Exception):
    """A card without them would be the only one that the chat gets that day."""


async def deliver(context: BotContext, delivery: Delivery) -> None:
    address, may_hear = await context.do(_look_up, delivery.chat_id)
    if delivery.chat_id < 0 and await context.do(outbox.has_moved, delivery):
        await context.do(outbox.retry_later, delivery.id, "upgraded to a supergroup")
        return
    if address.banned or not (may_hear or joining.is_for_an_outsider(delivery)):
        await context.do(outbox.drop, delivery.id, "banned" if address.banned else "not a member")
        return
    try:
        message_id = await _send(context, address, delivery)
    except OUTAGES:
        raise
    except TelegramError as error:
        await _learn_from(error, context, delivery)
    except NoPuzzlesYet:
        await context.do(outbox.retry_later, delivery.id, "no puzzles yet")
    except Exception as error:
        log.exception("Delivery %d failed.", delivery.id)
        await context.do(outbox.retry_later, delivery.id, type(error).__name__)
    else:
        await context.do(outbox.mark_sent, delivery.id, message_id)


def _look_up(club: Club, chat_id: int) -> tuple[Address, bool]:
    """Both in one trip to a thread, which costs as much as either."""
    return addresses.address(club, chat_id), admission.may_hear(club, chat_id)


async def _learn_from(error: TelegramError, context: BotContext, delivery: Delivery) -> None:
    if is_temporary(error) or await heed(error, context, delivery.chat_id):
        await context.do(outbox.retry_later, delivery.id, str(error), stated_wait(error))
    else:
        await context.do(outbox.drop, delivery.id, str(error))


async def heed(refusal: TelegramError, context: BotContext, chat_id: int) -> bool:
    """Take in what it says of the chat. Returns whether a message worded afresh may pass."""
    if isinstance(refusal, ChatMigrated):
        await context.do(supergroups.move, chat_id, refusal.new_chat_id)
    elif error_mentions(refusal, "thread not found"):
        await context.do(chats.leave_thread, chat_id)
    elif isinstance(refusal, Forbidden | BadRequest):
        log.info("Telegram refused a message to chat %d: %s", chat_id, refusal)
        if isinstance(refusal, Forbidden) or error_mentions(refusal, "chat not found"):
            await context.do(subscriptions.unsubscribe, chat_id)
        return False
    return True


async def _send(context: BotContext, address: Address, delivery: Delivery) -> int | None:
    """Returns the id of a message that is to be edited later."""
    chat = AnyChat(
        **vars(context),
        chat_id=delivery.chat_id,
        errand=Errand(
            f"delivery:{delivery.id}",
            is_broadcast=True,
            tries=delivery.tries,
            interrupted=delivery.interrupted,
        ),
        thread_id=address.thread_id,
        language_code=best_language([address.language]),
    )
    if delivery.topic is Topic.BEHIND:
        await chat.say(messages.behind(await context.do(outbox.overdue)))
    elif tell := TOLD_ALIKE_EVERYWHERE.get(delivery.topic):
        await tell(chat, delivery.subject)
    elif delivery.topic is Topic.CHAMPIONSHIP:
        await group_championships.tell(chat, address, delivery.subject)
    elif delivery.topic is Topic.SPECIAL:
        await specials.tell(chat, address, delivery.subject)
    elif address.group_id:
        if delivery.topic is Topic.DAILY:
            await _lineup(chat, date.fromisoformat(delivery.subject))
        return await group_posts.tell(chat, address.group_id, delivery)
    elif address.player_id:
        await _to_player(PrivateChat(**vars(chat), player_id=address.player_id), address, delivery)
    return None


async def _to_player(chat: PrivateChat, address: Address, delivery: Delivery) -> None:
    if delivery.topic is Topic.REPLACED:
        await chat.say(messages.replaced(await chat.do(lineups.listed, int(delivery.subject))))
    elif delivery.topic is Topic.DUEL:
        await duels.tell(chat, delivery.subject)
    elif delivery.topic is Topic.ATTACK:
        await time_attack.tell(chat, delivery.subject)
    elif delivery.topic is Topic.REMINDER:
        style = await chat.do(card_levels.style, chat.chat_id)
        if reminder := messages.reminder(await chat.do(agenda.agenda, chat.player_id), style):
            await chat.say(reminder)
    else:
        lineup = await _lineup(chat, date.fromisoformat(delivery.subject), chat.player_id)
        chosen = [slot.puzzle for slot in lineup.slots if slot.puzzle.level.name == address.level]
        if chosen:
            await play.start(chat, chosen[0].id, unasked=True)
        else:
            style = await chat.do(card_levels.style, chat.chat_id, address.level)
            await chat.say(await specials.in_a_broadcast(chat, messages.card(lineup, style)))


async def _lineup(context: BotContext, day: date, player_id: int | None = None) -> lineups.Lineup:
    lineup = await context.do(lineups.for_card, day, player_id)
    if not lineup.slots:
        raise NoPuzzlesYet
    return lineup
