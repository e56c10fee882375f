import pytest

from demo.botapi import BotApi


@pytest.fixture
def telegram(installation):
    with BotApi() as server:
        installation.configure(telegram_token=server.token, telegram_api_url=server.url)
        yield server
