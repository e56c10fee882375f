from collections.abc import AsyncIterator, Iterator

import pytest
from telegram import Bot
from telegram.request import HTTPXRequest

from demo.botapi import BotApi, User


@pytest.fixture
def anyio_backend() -> str:
    return "asyncio"


@pytest.fixture
def telegram() -> Iterator[BotApi]:
    with BotApi() as server:
        yield server


@pytest.fixture
async def bot(telegram: BotApi) -> AsyncIterator[Bot]:
    # No proxy for loopback, and no time spent on loading certificates for plain HTTP.
    request = HTTPXRequest(httpx_kwargs={"trust_env": False, "verify": False})
    async with Bot(
        telegram.token,
        base_url=f"{telegram.url}/bot",
        base_file_url=f"{telegram.url}/file/bot",
        request=request,
        get_updates_request=request,
    ) as client:
        yield client


@pytest.fixture
def ada(telegram: BotApi) -> User:
    """Someone who has written to the bot, so that it may write back."""
    user = telegram.user("Ada")
    user.send("/start")
    return user
