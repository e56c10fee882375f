"""Tell the operator why the bot cannot work. It keeps trying meanwhile."""

from contextlib import suppress

from telegram.error import TelegramError

from bot.context import BotContext
from bot.retries import TokenRejected
from service.club.core.errors import OUTAGES
from service.club.upkeep import bot_trouble
from service.club.upkeep.bot_trouble import BotTrouble, Kind

HEADLINES = {
    Kind.TOKEN: "The bot's token may need copying again from @BotFather",
    Kind.WEBHOOK: "Telegram refused PUZZLEDAY_PUBLIC_URL for a webhook",
    Kind.CONNECTION: "Telegram cannot be reached",
}


class WebhookRefused(TelegramError):
    """That passes too, as when the site's name is not in the DNS yet."""


def headline(error: TelegramError) -> str:
    return HEADLINES[_kind(error)]


async def report(context: BotContext, error: Exception) -> None:
    if isinstance(error, TelegramError):
        cause = error.message.partition("\n")[0].replace(context.bot.token, "[hidden]")
        with suppress(*OUTAGES):
            await context.do(bot_trouble.note, BotTrouble(_kind(error), cause))


def _kind(error: TelegramError) -> Kind:
    if isinstance(error, TokenRejected):
        return Kind.TOKEN
    return Kind.WEBHOOK if isinstance(error, WebhookRefused) else Kind.CONNECTION
