"""Each kind of failure, in each way of asking for a language."""

import re
from dataclasses import replace

import pytest
from flask import abort
from sqlalchemy import make_url

from harness.serving import free_port
from service.app import create_app
from service.club.core.errors import Busy
from service.club.players import players
from service.db.database import Database
from service.http import rates
from service.http.counting import Rate
from service.text.phrases import Phrase
from tests.support.administering import OWN_PAGE


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def client(club, settings, monkeypatch):
    """Three pages are made to fail, in ways that no request can bring about."""

    def busy():
        raise Busy(Phrase("The database is out of reach. Try again in a moment."))

    monkeypatch.setitem(rates.COSTLY_RATES, "leagues.index", Rate(1))
    app = create_app(club, settings)
    app.view_functions.update(
        {"learn.index": lambda: 1 / 0, "profile.me": busy, "duels.index": lambda: abort(400)}
    )
    return app.test_client()


def failures(client):
    client.get("/leagues")
    return [
        (400, client.get("/duels")),
        (403, client.post("/settings/look", headers={"Sec-Fetch-Site": "cross-site"})),
        (403, client.get("/admin")),
        (404, client.get("/nowhere")),
        (404, client.get("/play/999")),
        (405, client.post("/leaderboard", headers=OWN_PAGE)),
        (413, client.post("/settings/look", data="x" * 200_000, headers=OWN_PAGE)),
        (429, client.get("/leagues")),
        (500, client.get("/learn")),
        (503, client.get("/me")),
    ]


def english_in(answer):
    main = re.sub(r"<code>.*?</code>|<.*?>", " ", answer.text.partition("<main>")[2])
    return set(re.findall("[A-Za-z]{3,}", main)) - {"Telegram", "web"}


@pytest.mark.parametrize("chosen_by", ["browser", "cookie", "player"])
def test_no_error_page_is_in_english_for_a_chinese_reader(client, club, ada, chosen_by):
    client.set_cookie("puzzleday", ada.token)
    client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "zh-TW" if chosen_by == "browser" else "en"
    if chosen_by == "cookie":
        client.set_cookie("language", "zh-Hant")
    if chosen_by == "player":
        players.change(club, ada.id, language="zh-Hant")
    for status, answer in failures(client):
        assert (answer.status_code, english_in(answer)) == (status, set())
        assert '<html lang="zh-Hant">' in answer.text


def test_an_error_page_knows_the_player_and_offers_a_next_step(as_ada):
    steps = {}
    for status, answer in failures(as_ada):
        if answer.request.path != "/admin":
            assert "<bdi>Ada</bdi>" in answer.text, status
        steps[status] = re.findall(r'class="button[^>]*href="(.*?)"', answer.text)
    assert all("/" in each for each in steps.values())
    assert [steps[status][0] for status in (405, 413, 429, 500, 503)] == [
        *("/leaderboard", "/settings"),
        *("/leagues", "/learn", "/me"),
    ]


@pytest.mark.parametrize(("path", "status"), [("/", 503), ("/nowhere", 404)])
def test_without_the_database_it_still_speaks_the_players_language(as_ada, club, ada, path, status):
    players.change(club, ada.id, language="zh-Hans")
    as_ada.get("/settings")
    nowhere = Database(make_url(f"postgresql+psycopg://127.0.0.1:{free_port()}/none"))
    as_ada.application.extensions["club"] = replace(club, database=nowhere)
    answer = as_ada.get(path)
    assert (answer.status_code, english_in(answer)) == (status, set())
