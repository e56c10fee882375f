"""Connect to Telegram, then receive and send until told to stop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from bot import command_menus, membership, router, sender
from bot.connection import make_bot
from bot.context import BotContext
from bot.polling import poll
from bot.retries import Backoff, unless_stopped
from bot.worker import Worker
from service.club.core import errors, key_values
from service.club.core.club import Club
from service.club.messaging import inbox, outbox
from service.club.upkeep import health
from service.settings import WEBHOOK_PATH, Settings, SetupError

CHATS_AT_ONCE = 64
# Enough to reach Telegram's limit when each send takes half a second.
DELIVERIES_AT_ONCE = 20
HEARTBEAT_SECONDS = 30
MEMBER_CHECK_SECONDS = 3600

log = logging.getLogger(__name__)


async def run(club: Club, settings: Settings, stop: asyncio.Event, paced: bool = True) -> None:
    context = BotContext(club, settings, make_bot(settings, paced), paced)
    idle_seconds = 0.1 if settings.telegram_webhook else 1
    receiver = Worker(context, inbox.lease, inbox.renew, router.handle, CHATS_AT_ONCE, idle_seconds)
    deliverer = Worker(context, outbox.lease, outbox.renew, sender.deliver, DELIVERIES_AT_ONCE, 0.5)
    try:
        await _keep_trying(lambda: _connect(context), stop)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(receiver.run(stop))
            tasks.create_task(deliverer.run(stop))
            tasks.create_task(_repeat(partial(_heartbeat, context), HEARTBEAT_SECONDS, stop))
            if club.members_only:
                check_members = partial(membership.drop_former_members, context)
                tasks.create_task(_repeat(check_members, MEMBER_CHECK_SECONDS, stop))
            if not settings.telegram_webhook:
                tasks.create_task(poll(context, receiver.wake, stop))
    except* InvalidToken:
        # The library's own words for this quote the token.
        raise SetupError(
            "Telegram rejected PUZZLEDAY_TELEGRAM_TOKEN. Copy it again from @BotFather."
        ) from None
    finally:
        await asyncio.gather(*context.background)
        await context.bot.shutdown()


async def _keep_trying(action: Callable[[], Awaitable[object]], stop: asyncio.Event) -> None:
    """Keep trying: Telegram being out of reach is no reason to take the web down too."""
    backoff = Backoff(stop)
    while not stop.is_set():
        try:
            await unless_stopped(action(), stop)
            return
        except InvalidToken:
            raise
        except TelegramError as error:
            await backoff.wait("Telegram cannot be reached", error)
        except errors.OUTAGES as error:
            await backoff.wait("The database cannot be reached", error)


async def _connect(context: BotContext) -> None:
    await context.bot.initialize()
    await (
        _set_webhook(context) if context.settings.telegram_webhook else context.bot.delete_webhook()
    )
    await _publish_menus(context)
    await context.do(key_values.remember, key_values.Key.BOT_LINK, context.bot.link)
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
        raise SetupError(f"Telegram refused PUZZLEDAY_PUBLIC_URL for a webhook: {error}.") from None


async def _heartbeat(context: BotContext) -> None:
    await context.bot.get_me()
    await context.do(health.beat, "bot")


async def _repeat(
    action: Callable[[], Awaitable[object]], seconds: float, stop: asyncio.Event
) -> None:
    while not stop.is_set():
        await _keep_trying(action, stop)
        await unless_stopped(asyncio.sleep(seconds), stop)
