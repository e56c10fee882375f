"""What keeps the bot from working ends nothing, and is reported."""

from contextlib import ExitStack

import pytest

from bot import retries, run
from demo.botapi.faults import UNAUTHORIZED, UNRESOLVED_WEBHOOK
from harness.club import run_scheduler
from harness.serving import eventually
from service.app import create_app
from service.club.admin.status import status
from service.club.upkeep import bot_trouble, health
from tests.support.chatting import running_bot


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(retries, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(run, "HEARTBEAT_SECONDS", 0.1)


def test_a_401_in_mid_run_is_reported_and_loses_nothing(
    ada, telegram, club, clock, settings, caplog
):
    ada.ask("/start")
    with telegram.failing(UNAUTHORIZED, ""):
        ada.send("/today")
        eventually(lambda: bot_trouble.present(club))
        assert "Copy it again" in str(status(club).bot_trouble.words)
        ready = create_app(club, settings).test_client().get("/readyz")
        assert (ready.status_code, ready.json["bot_trouble"]) == (200, "token")
    eventually(lambda: clock.advance(seconds=1) or ada.unread)
    assert "Puzzles for" in ada.receive().text
    eventually(lambda: bot_trouble.present(club) is None)
    assert ("rejected" in caplog.text, telegram.token in caplog.text) == (True, False)


def test_a_club_that_has_had_a_bot_waits_out_a_401_at_the_start(idle_telegram, club, settings):
    ada = idle_telegram.user("Ada")
    with running_bot(club, settings):
        ada.ask("/start")
    idle_telegram.fail("getMe", UNAUTHORIZED, times=3)
    with running_bot(club, settings):
        assert "Puzzles for" in ada.ask("/today").text


def test_cards_go_out_while_the_webhook_cannot_be_set(idle_telegram, club, settings, clock):
    ada = idle_telegram.user("Ada")
    with running_bot(club, settings):
        ada.ask("/subscribe 12:05")
    clock.advance(minutes=5)
    run_scheduler(club)
    with ExitStack() as bot:
        with idle_telegram.failing(UNRESOLVED_WEBHOOK, "setWebhook"):
            by_webhook = settings.model_copy(update={"telegram_webhook": True})
            bot.enter_context(running_bot(club, by_webhook))
            assert "Puzzles for" in ada.receive().text
            trouble = eventually(lambda: bot_trouble.present(club))
            assert "failed to resolve host" in str(trouble.words).lower()
            assert not health.is_beating(club, "bot")
        eventually(lambda: health.is_beating(club, "bot"))
    assert (bool(idle_telegram.webhook), bot_trouble.present(club)) == (True, None)


def test_the_trouble_of_a_bot_that_has_stopped_is_forgotten(club, clock):
    bot_trouble.note(club, bot_trouble.BotTrouble(bot_trouble.Kind.TOKEN))
    assert bot_trouble.present(club)
    clock.advance(minutes=2)
    assert bot_trouble.present(club) is None
