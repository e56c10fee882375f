import re
from pathlib import Path

import pytest

import service.web
from harness.club import puzzle_id, solution
from service.app import create_app
from service.http import rates
from service.http.counting import SWEEP_SECONDS, Counts, Rate
from service.settings import Settings

SCRIPTS = Path(service.web.__file__).parent / "static/js"
PROXY = "10.0.0.2"


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def one_a_minute(monkeypatch):
    monkeypatch.setattr(rates, "REQUEST_RATE", Rate(1, minutes=1))


def constant(script, name):
    return int(re.search(rf"const {name} = (\d+);", (SCRIPTS / script).read_text())[1])


def test_a_class_of_forty_behind_one_address_signs_up_and_plays(app, club, monkeypatch):
    """Six seconds of the busiest play, against a tenth of a minute's allowance."""
    saves = 6000 // constant("play/saver.js", "QUIET_MS")
    polls = -(-6000 // constant("duels/main.js", "PAUSE_MS"))
    refreshes = -(-6000 // constant("pages/refresh.js", "PAUSE_MS"))
    monkeypatch.setattr(rates, "REQUEST_RATE", Rate(rates.REQUEST_RATE.most // 10, 1))
    puzzle = puzzle_id(club, "mini")
    solved = {"answer": solution(club, puzzle)}

    for number in range(40):
        browser = app.test_client()

        def ask(method, path, body=None, browser=browser):
            answer = browser.open(
                path, method=method, json=body, headers={"Sec-Fetch-Site": "same-origin"}
            )
            assert answer.status_code in (200, 201), answer.text
            return answer.json

        ask("GET", "/")
        ask("GET", f"/play/{puzzle}")
        attempt = ask("POST", f"/api/v1/puzzles/{puzzle}/attempts?guest=Pupil {number}")
        mine = f"/api/v1/attempts/{attempt['id']}"
        for save in range(saves):
            ask("PUT", f"{mine}/progress", {"progress": attempt["grid"], "notes": str(save)})
        for _ in range(polls):
            ask("GET", "/api/v1/duels")
        for _ in range(refreshes):
            ask("GET", "/leaderboard")
        assert ask("POST", f"{mine}/submissions", solved)["verdict"] == "solved"


@pytest.mark.usefixtures("one_a_minute")
def test_a_refusal_says_how_long_to_wait_and_is_right(app, clock):
    client = app.test_client()
    assert client.get("/api/v1/puzzles").status_code == 200
    clock.advance(seconds=20)
    for path, media_type in (("/api/v1/puzzles", "application/problem+json"), ("/", "text/html")):
        answer = client.get(path)
        assert (answer.status_code, answer.mimetype) == (429, media_type)
        assert answer.headers["Retry-After"] == "40"
        assert "Try again in 40 s." in answer.text
    assert "the limit is 1 in 1 min." in client.get("/api/v1/puzzles").json["detail"]
    assert client.get("/healthz").status_code == 200
    clock.advance(seconds=40)
    assert client.get("/api/v1/puzzles").status_code == 200


@pytest.mark.usefixtures("one_a_minute")
@pytest.mark.parametrize(
    ("trusted", "peer", "first", "second", "are_one_client"),
    [
        ("", PROXY, "192.0.2.1", "192.0.2.2", True),
        ("10.0.0.0/24", "10.0.1.2", "192.0.2.1", "192.0.2.2", True),
        ("10.0.0.0/24", PROXY, "192.0.2.1", "192.0.2.2", False),
        (PROXY, f"::ffff:{PROXY}", "192.0.2.1", "192.0.2.2", False),
        (PROXY, PROXY, "192.0.2.8, 192.0.2.1", "192.0.2.9, 192.0.2.1", True),
        ("10.0.0.0/24", PROXY, "192.0.2.1, 10.0.0.3", "192.0.2.2, 10.0.0.3", False),
        (PROXY, PROXY, "192.0.2.1:5001", "192.0.2.1:5002", True),
        (PROXY, PROXY, "2001:db8::1", "[2001:db8::2]:5001", True),
        (PROXY, PROXY, "2001:db8::1", "2001:db8:0:1::1", False),
        (PROXY, PROXY, "::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        (PROXY, PROXY, "no:such:address", "nor:this:one", True),
    ],
)
def test_only_a_trusted_proxy_says_who_is_asking(
    club, trusted, peer, first, second, are_one_client
):
    client = create_app(club, Settings(_env_file=None, trusted_proxies=trusted)).test_client()
    client.environ_base["REMOTE_ADDR"] = peer
    answers = [client.get("/readyz", headers={"X-Forwarded-For": each}) for each in (first, second)]
    assert [each.status_code for each in answers] == [200, 429 if are_one_client else 200]


@pytest.mark.parametrize(("trusted", "secure"), [("", False), ("127.0.0.1", True)])
def test_only_a_trusted_proxy_says_that_it_was_https(club, trusted, secure):
    client = create_app(club, Settings(_env_file=None, trusted_proxies=trusted)).test_client()
    forwarded = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}
    client.post("/api/v1/session", json={}, headers=forwarded | {"Sec-Fetch-Site": "same-origin"})
    assert client.get_cookie("puzzleday").secure is secure


def test_every_route_with_a_rate_of_its_own_exists(app):
    assert {*rates.COSTLY_RATES, *rates.UNLIMITED} <= set(app.view_functions)


def test_addresses_are_forgotten(clock):
    counts = Counts(clock)
    counts.add("gone", Rate(1, minutes=1))
    counts.add("still here", Rate(1, minutes=10))
    clock.advance(seconds=SWEEP_SECONDS)
    counts.add("new", Rate(1, minutes=1))
    assert set(counts._open) == {"still here", "new"}
