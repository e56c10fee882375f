"""The client that talks to the Bot API server."""

import asyncio
import time
from http import HTTPStatus
from typing import Any

from telegram import Bot
from telegram.error import NetworkError
from telegram.request import HTTPXRequest

from bot.retries import TokenRejected
from service.settings import Settings

MESSAGES_A_SECOND = 30
# In seconds. While answers are later than this, waiting for them would stop all sending.
LONGEST_WAY = 5
# In seconds. The way back can be the shorter half by this much.
UNEVENNESS = 0.01
# After a reply, the broadcast leaves so many places free for the next ones, for so long.
SPARE_PLACES, SECONDS_TO_SPARE = 3, 10


class BotApiRequest(HTTPXRequest):
    """Treats an answer from anything but a Bot API server, such as a proxy, as a passing fault.

    The library would take a 404 for a rejected token, and quote the token in its errors.
    """

    async def do_request(
        self, url: str, method: str, *args: Any, **kwargs: Any
    ) -> tuple[int, bytes]:
        status, body = await super().do_request(url, method, *args, **kwargs)
        if status == HTTPStatus.UNAUTHORIZED and body.startswith(b"{"):
            raise TokenRejected("Telegram rejected PUZZLEDAY_TELEGRAM_TOKEN")
        is_a_file = method == "GET" and status == HTTPStatus.OK
        if status == HTTPStatus.NOT_FOUND or not (is_a_file or body.startswith(b"{")):
            raise NetworkError(f"HTTP {status}: is a Bot API server at PUZZLEDAY_TELEGRAM_API_URL?")
        return status, body


class ThrottledRequest(BotApiRequest):
    """Keeps messages that were paced, but then held up by a busy machine, from arriving in a heap.

    A message keeps its place until a second after it can last have arrived, which is the time of
    its answer less the way back: a little under half of the quickest round trip.
    """

    def __init__(self) -> None:
        super().__init__()
        self._free = MESSAGES_A_SECOND
        self._freed = asyncio.Event()
        self._quickest, self._answers = 1.0, 0
        self._spare_until = 0.0

    def expect_replies(self) -> None:
        self._spare_until = time.monotonic() + SECONDS_TO_SPARE

    async def leave_room_for_replies(self) -> None:
        await self._wait_for_more_than(SPARE_PLACES if time.monotonic() < self._spare_until else 0)

    async def _wait_for_more_than(self, places: int) -> None:
        while self._free <= places:
            self._freed.clear()
            await self._freed.wait()

    def _way_back(self) -> float:
        """The first round trips say nothing of it: they also open the connections."""
        is_known = self._answers > MESSAGES_A_SECOND
        return max(0, self._quickest / 2 - UNEVENNESS) if is_known else 0

    def _release(self) -> None:
        self._free += 1
        self._freed.set()

    async def do_request(
        self, url: str, method: str, *args: Any, **kwargs: Any
    ) -> tuple[int, bytes]:
        if not url.rpartition("/")[2].startswith(("send", "edit")):
            return await super().do_request(url, method, *args, **kwargs)
        await self._wait_for_more_than(0)
        self._free -= 1
        loop = asyncio.get_running_loop()
        began, at_the_latest = loop.time(), loop.call_later(LONGEST_WAY, self._release)
        try:
            status, body = await super().do_request(url, method, *args, **kwargs)
            if status == HTTPStatus.OK:
                self._quickest = min(self._quickest, loop.time() - began)
                self._answers += 1
            return status, body
        finally:
            free_at = loop.time() + 1 - self._way_back()
            if free_at < at_the_latest.when():
                at_the_latest.cancel()
                loop.call_at(free_at, self._release)


class Client(Bot):
    async def call(self, method: str, form: dict[str, Any], answer_seconds: float) -> Any:
        """With the answer unparsed: to rebuild every message that is sent costs too much."""
        return await self._post(method, form, read_timeout=answer_seconds)


def make_bot(settings: Settings, paced: bool = False) -> Client:
    assert settings.telegram_token, "the bot is only started with a token"
    server = str(settings.telegram_api_url).rstrip("/")
    return Client(
        settings.telegram_token.get_secret_value(),
        base_url=f"{server}/bot",
        base_file_url=f"{server}/file/bot",
        request=ThrottledRequest() if paced else BotApiRequest(),
    )
