"""What `doctor` asks of other servers. It only reads, so a running bot is not disturbed."""

import asyncio

from redis import Redis, RedisError
from telegram.error import TelegramError

from bot.connection import make_bot
from bot.retries import TokenRejected
from service.cli.censor import censored
from service.cli.checks import Finding, fault, note, ok
from service.db.mishaps import cause_of
from service.settings import PREFIX, WEBHOOK_PATH, Settings

TIMEOUT_SECONDS = 5


def telegram(settings: Settings) -> Finding:
    if not settings.telegram_token:
        return note(f"The bot is off. Put a token from @BotFather in {PREFIX}TELEGRAM_TOKEN.")
    try:
        return asyncio.run(_ask_telegram(settings))
    except TokenRejected:
        return fault(f"Telegram rejected {PREFIX}TELEGRAM_TOKEN. Copy it again from @BotFather.")
    except TelegramError as error:
        return fault(
            f"It cannot be reached ({censored(cause_of(error))}). "
            f"Check the network and {PREFIX}TELEGRAM_API_URL."
        )


async def _ask_telegram(settings: Settings) -> Finding:
    async with make_bot(settings) as bot:
        webhook = await bot.get_webhook_info()
    wanted = settings.site + WEBHOOK_PATH if settings.telegram_webhook else ""
    if wanted and not webhook.url:
        return fault("It has no webhook. The bot sets one when it starts, and says if it cannot.")
    if webhook.url != wanted:
        return fault(
            f"Updates for {bot.name} do not come here. Start the bot again, "
            "and see that no other program uses its token."
        )
    # Telegram goes on reporting an error long after it has passed.
    if webhook.pending_update_count and webhook.last_error_message:
        return fault(
            f"It cannot deliver to {wanted} ({censored(webhook.last_error_message)}). "
            f"Check the reverse proxy and {PREFIX}PUBLIC_URL."
        )
    return ok(f"It accepts the token of {bot.name}.")


def redis(url: str) -> Finding:
    timeouts = {"socket_connect_timeout": TIMEOUT_SECONDS, "socket_timeout": TIMEOUT_SECONDS}
    try:
        with Redis.from_url(url, **timeouts) as store:
            store.ping()
    except (RedisError, ValueError) as error:
        return fault(
            f"It cannot be used ({censored(cause_of(error))}). "
            f"Start it, or correct {PREFIX}REDIS_URL."
        )
    return ok("It answers.")
