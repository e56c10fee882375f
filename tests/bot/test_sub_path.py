"""The bot of a club under a sub-path."""

import threading

import pytest
from werkzeug.serving import make_server

from service.app import create_app
from tests.support.chatting import running_bot

SITE = "https://school.example/puzzles"


@pytest.fixture
def public_url():
    return f"{SITE}/"


@pytest.fixture
def telegram(idle_telegram, club, settings):
    settings = settings.model_copy(update={"telegram_webhook": True})
    server = make_server("127.0.0.1", 0, create_app(club, settings), threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    idle_telegram.route_webhook_to(f"http://127.0.0.1:{server.port}")
    with running_bot(club, settings):
        yield idle_telegram
    server.shutdown()


def test_the_webhook_and_every_link_lie_under_it(telegram, admin):
    for command, path in [
        ("/play mini", "/telegram/app?puzzle="),
        ("/web", "/sign-in/"),
        ("/duel mini", "/challenge/"),
        ("/league new Friends", "/leagues/join/"),
        ("/invite 3", "/invite/"),
        ("/status", "/admin"),
    ]:
        admin.send(command)
        while SITE + path not in spelled_out(admin.receive()):
            pass
    assert telegram.webhook.url == f"{SITE}/telegram/webhook"


def spelled_out(message):
    return f"{message.text} {[(button.url, button.web_app) for button in message.buttons]}"
