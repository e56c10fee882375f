"""Connect to Telegram, then receive and send until told to stop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from telegram.error import BadRequest, RetryAfter, TelegramError

from bot import command_menus, membership, router, sender, trouble
from bot.alerting import OutageAlarm
from bot.connection import make_bot
from bot.context import BotContext
from bot.polling import poll
from bot.resender import resend
from bot.retries import Backoff, TokenRejected, unless_stopped
from bot.worker import Worker
from service.club.core import errors, key_values
from service.club.core.club import Club
from service.club.messaging import inbox, outbox, replies
from service.club.upkeep import alerts, bot_trouble, health
from service.club.upkeep.bot_trouble import BotTrouble, Kind
from service.settings import WEBHOOK_PATH, Settings, SetupError

CHATS_AT_ONCE = 64
# Enough to reach Telegram's limit when each send takes half a second.
DELIVERIES_AT_ONCE = 20
HEARTBEAT_SECONDS = 30
LOOKOUT_SECONDS = 10
MEMBER_CHECK_SECONDS = 3600
NEWCOMER_CHECK_SECONDS = 2

Action = Callable[[BotContext], Awaitable[object]]

log = logging.getLogger(__name__)


async def run(club: Club, settings: Settings, stop: asyncio.Event, paced: bool = True) -> None:
    context = BotContext(club, settings, make_bot(settings, paced), paced)
    idle_seconds = 0.1 if settings.telegram_webhook else 1
    receiver = Worker(context, inbox.lease, inbox.renew, router.handle, CHATS_AT_ONCE, idle_seconds)
    deliverer = Worker(context, outbox.lease, outbox.renew, sender.deliver, DELIVERIES_AT_ONCE, 0.5)
    resender = Worker(
        context, replies.lease, replies.renew, resend, CHATS_AT_ONCE, 1, context.reply_due
    )
    try:
        await _check_a_new_token(context, stop)
        await _keep_trying(context, _connect, stop)
        async with asyncio.TaskGroup() as tasks:
            for worker in (receiver, deliverer, resender):
                tasks.create_task(worker.run(stop))
            tasks.create_task(_keep_trying(context, membership.tell_channels_from_groups, stop))
            find_members = membership.find_members
            tasks.create_task(_repeat(context, find_members, NEWCOMER_CHECK_SECONDS, stop))
            if club.members_only:
                check_members = membership.drop_former_members
                tasks.create_task(_repeat(context, check_members, MEMBER_CHECK_SECONDS, stop))
            if club.admin_chats:
                look = alerts.Lookout().look
                tasks.create_task(_repeat(context, lambda it: it.do(look), LOOKOUT_SECONDS, stop))
            # What is in the queues does not wait for this.
            await _keep_trying(context, _ask_for_updates, stop)
            tasks.create_task(_repeat(context, OutageAlarm(_heartbeat), HEARTBEAT_SECONDS, stop))
            if not settings.telegram_webhook:
                tasks.create_task(poll(context, receiver.wake, stop))
    finally:
        await asyncio.gather(*context.background)
        await context.bot.shutdown()


async def _check_a_new_token(context: BotContext, stop: asyncio.Event) -> None:
    """Only while the bot is first set up, with the operator watching, does a wrong token end it."""
    try:
        if not await context.do(key_values.recall, key_values.Key.BOT_LINK):
            await unless_stopped(context.bot.initialize(), stop)
    except TokenRejected:
        raise SetupError(str(BotTrouble(Kind.TOKEN).words)) from None
    except (TelegramError, *errors.OUTAGES):
        pass  # The next step meets it too, and reports it.


async def _keep_trying(context: BotContext, action: Action, stop: asyncio.Event) -> None:
    """No trouble with Telegram is a reason to take the web down too."""
    backoff = Backoff(stop)
    while not stop.is_set():
        try:
            await unless_stopped(action(context), stop)
            return
        except TelegramError as error:
            await trouble.report(context, error)
            await backoff.wait(trouble.headline(error), error)
        except errors.OUTAGES as error:
            await backoff.wait("The database cannot be reached", error)


async def _connect(context: BotContext) -> None:
    await context.bot.initialize()
    await context.do(key_values.remember, key_values.Key.BOT_LINK, context.bot.link)


async def _ask_for_updates(context: BotContext) -> None:
    await (
        _set_webhook(context) if context.settings.telegram_webhook else context.bot.delete_webhook()
    )
    await _publish_menus(context)
    log.info("The bot is at %s", context.bot.link)


async def _publish_menus(context: BotContext) -> None:
    try:
        await command_menus.publish(context.bot)
    except RetryAfter as flood:
        # After many restarts the wait can be long, and an earlier start has published them.
        log.warning("The command menus stay as they are until the next start. %s", flood)


async def _set_webhook(context: BotContext) -> None:
    try:
        await context.bot.set_webhook(
            context.settings.site + WEBHOOK_PATH,
            allowed_updates=router.UPDATES,
            secret_token=context.settings.webhook_secret,
        )
    except BadRequest as error:
        raise trouble.WebhookRefused(error.message) from None


async def _heartbeat(context: BotContext) -> None:
    await context.bot.get_me()
    await context.do(bot_trouble.clear)
    await context.do(health.beat, "bot")


async def _repeat(context: BotContext, action: Action, seconds: float, stop: asyncio.Event) -> None:
    while not stop.is_set():
        await _keep_trying(context, action, stop)
        await unless_stopped(asyncio.sleep(seconds), stop)
