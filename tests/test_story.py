"""A day at the club, against the real `puzzleday serve` on the real clock."""

import time
from datetime import UTC, datetime

import httpx
import pytest

from demo.botapi import BotApi
from harness.serving import eventually
from tests.support.chatting import as_rows, press, solved

ADMIN = {"Authorization": "Bearer the-admin-token"}


@pytest.fixture
def telegram():
    with BotApi() as server:
        yield server
    assert server.refusals == []


def this_minute(zone):
    """Once there is enough of it left to subscribe in."""
    while datetime.now(UTC).second > 40:
        time.sleep(0.5)
    return f"{datetime.now(zone):%H:%M}"


def test_the_story(installation, telegram, empty_database_url):
    ada, admin = telegram.user("Ada"), telegram.user("Root")
    installation.configure(
        database_url=empty_database_url.render_as_string(hide_password=False),
        telegram_token=telegram.token,
        telegram_api_url=telegram.url,
        admin_token="the-admin-token",
        admin_telegram_ids=admin.id,
        lineup="medium,hard",
        speed_check=False,
    )
    serve = installation.serve()
    web = httpx.Client(base_url=installation.url, timeout=60)
    ada.ask("/start", timeout=60)

    minute = this_minute(installation.settings["timezone"])
    assert f"every day at {minute}" in ada.ask(f"/subscribe {minute}").text
    grid = press(ada, ada.receive(timeout=60), "Medium")
    assert grid.photo.startswith(b"\x89PNG")
    result = ada.ask(as_rows(solved(grid))).text
    assert [news for news in ("Solved in", "Rank 1 of 1", "First win") if news not in result] == []
    assert "<bdi>Ada</bdi>" in web.get("/leaderboard").text

    def tomorrows_hard():
        day = web.get("/api/v1/admin/puzzles?date=tomorrow", headers=ADMIN).json()
        return next(
            (each["id"] for each in day.get("puzzles", []) if each["level"] == "hard"), None
        )

    ids = [eventually(tomorrows_hard)]
    assert "Regenerated" in admin.ask("/regenerate tomorrow hard", timeout=60).text
    ids.append(tomorrows_hard())
    by_api = web.post(f"/api/v1/admin/puzzles/{ids[-1]}/regenerate", headers=ADMIN)
    ids.append(by_api.json()["id"])
    assert installation.run("regenerate", "tomorrow", "hard").returncode == 0
    ids.append(tomorrows_hard())
    assert len(set(ids)) == 4

    refused = installation.run("regenerate", "today", "medium")
    assert (refused.returncode, "1 player has started" in refused.stderr) == (1, True)
    installation.run("regenerate", "today", "medium", "--force", "--reason", "it leaked")
    assert "replaced this puzzle" in ada.receive().text
    log = web.get("/api/v1/admin/log", headers=ADMIN).json()["entries"]
    assert [entry["admin"].partition(":")[0] for entry in log] == ["cli", "cli", "api", "telegram"]

    serve.terminate()
    assert serve.wait(30) == 0
    assert ada.unread == []
