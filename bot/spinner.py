"""The spinner on a tapped button, which turns until the bot answers the tap."""

import asyncio
from contextlib import suppress

from telegram import CallbackQuery
from telegram.error import TelegramError

from bot.context import BotContext

LONGEST_TOAST = 200
LONGEST_SPIN_SECONDS = 2


class Spinner:
    """The answer is held back while the handler may have a toast for it, and nothing awaits it."""

    def __init__(self, context: BotContext | None = None, tap: CallbackQuery | None = None) -> None:
        self._toast: str | None = None
        self._alert = False
        self._stopped = asyncio.Event()
        if context and tap:
            context.start(self._answer(tap))
        else:
            self._stopped.set()

    def stop(self, toast: str | None = None, alert: bool = False) -> bool:
        """False if it had stopped already."""
        if self._stopped.is_set():
            return False
        if toast and len(toast) > LONGEST_TOAST:
            toast = toast[: LONGEST_TOAST - 1] + "…"
        self._toast, self._alert = toast, alert
        self._stopped.set()
        return True

    async def _answer(self, tap: CallbackQuery) -> None:
        asyncio.get_running_loop().call_later(LONGEST_SPIN_SECONDS, self._stopped.set)
        await self._stopped.wait()
        with suppress(TelegramError):
            await tap.answer(self._toast, show_alert=self._alert or None)
