import pytest

from demo.botapi import BotApi
from harness.club import ADMIN_ID
from tests.support.chatting import bot_settings, running_bot


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def public_url():
    return "https://puzzles.example"


@pytest.fixture
def idle_telegram(clock, caplog):
    """With no bot listening yet."""
    with BotApi(clock=clock) as server:
        yield server
    assert server.refusals == []
    assert [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"] == []


@pytest.fixture
def settings(idle_telegram, public_url):
    return bot_settings(idle_telegram, admin_telegram_ids={ADMIN_ID}, public_url=public_url)


@pytest.fixture
def telegram(idle_telegram, club, settings):
    with running_bot(club, settings):
        yield idle_telegram


@pytest.fixture
def ada(telegram):
    return telegram.user("Ada")


@pytest.fixture
def admin(telegram):
    return telegram.user("Root", id=ADMIN_ID)
