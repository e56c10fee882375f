"""Try again after a temporary fault, unless the bot is told to stop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

import httpx
from telegram.error import BadRequest, NetworkError, RetryAfter

T = TypeVar("T")

TRIES = 4
FIRST_PAUSE = 0.5
LONGEST_QUICK_PAUSE = 5
LONGEST_PAUSE = 30.0

log = logging.getLogger(__name__)


class TokenRejected(NetworkError):
    """Telegram says so in passing too, and a wrong token can be mended: nothing is given up."""


class MessageGone(BadRequest):
    """The message to edit has been deleted, or can no longer be changed."""


def may_have_arrived(error: Exception) -> bool:
    """The request went out whole, but no answer came."""
    return isinstance(
        error.__cause__, httpx.ReadTimeout | httpx.ReadError | httpx.RemoteProtocolError
    )


def is_temporary(error: Exception) -> bool:
    # The library counts a 400 among the network errors, but it would only be repeated.
    return isinstance(error, RetryAfter | NetworkError) and not isinstance(error, BadRequest)


def error_mentions(error: Exception, words: str) -> bool:
    return words in str(error).lower()


def flood_wait(flood: RetryAfter) -> timedelta:
    wait = flood.retry_after
    return wait if isinstance(wait, timedelta) else timedelta(seconds=wait)


def stated_wait(error: Exception) -> timedelta | None:
    return flood_wait(error) if isinstance(error, RetryAfter) else None


def _seconds_to_wait(error: Exception, otherwise: float) -> float:
    return wait.total_seconds() if (wait := stated_wait(error)) else otherwise


async def with_retries(
    request: Callable[[], Awaitable[T]], unless: Callable[[Exception], bool] = lambda _: False
) -> T:
    """For a few seconds: the chat's next update is waiting."""
    for done in range(TRIES - 1):
        try:
            return await request()
        except Exception as error:
            seconds = _seconds_to_wait(error, FIRST_PAUSE * 2**done)
            if not is_temporary(error) or unless(error) or seconds > LONGEST_QUICK_PAUSE:
                raise
            await asyncio.sleep(seconds)
    return await request()


async def unless_stopped(work: Awaitable[T], stop: asyncio.Event) -> T | None:
    working, stopping = asyncio.ensure_future(work), asyncio.ensure_future(stop.wait())
    try:
        await asyncio.wait((working, stopping), return_when=asyncio.FIRST_COMPLETED)
        return working.result() if working.done() else None
    finally:
        working.cancel()
        stopping.cancel()


class Backoff:
    """Pauses that double while a fault lasts."""

    def __init__(self, stop: asyncio.Event) -> None:
        self.stop = stop
        self.seconds = FIRST_PAUSE

    def reset(self) -> None:
        self.seconds = FIRST_PAUSE

    async def wait(self, trouble: str, error: Exception) -> None:
        seconds, cause = _seconds_to_wait(error, self.seconds), str(error).partition("\n")[0]
        log.warning("%s (%s). Trying again in %g s.", trouble, cause, seconds)
        self.seconds = min(self.seconds * 2, LONGEST_PAUSE)
        await unless_stopped(asyncio.sleep(seconds), self.stop)
