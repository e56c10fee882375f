"""The real `puzzleday serve` behind the real Caddy."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from demo.botapi import BotApi
from harness.second_solver import solve
from harness.serving import eventually
from service.cli.web_server import THREADS
from service.http.limits import LARGEST_IMPORT
from service.http.rates import COSTLY_RATES
from tests.support.caddy import HOST

SITE = f"https://{HOST}"
OWN_PAGE = {"Origin": SITE}


@pytest.fixture
def telegram(installation, caddy):
    with BotApi() as server, caddy.taking_updates_of(server):
        installation.configure(telegram_token=server.token, telegram_api_url=server.url)
        yield server
    assert server.refusals == []


@pytest.mark.parametrize("public_url", [SITE, f"{SITE}/", f"{SITE}/puzzles", f"{SITE}/puzzles/"])
def test_a_puzzle_is_started_by_webhook_and_solved_in_the_mini_app(
    installation, caddy, telegram, public_url
):
    site, ada = public_url.rstrip("/"), telegram.user("Ada")
    installation.serve()
    board = ada.ask("/play mini", timeout=60)
    assert telegram.webhook.url == f"{site}/telegram/webhook"

    [app] = [button.web_app for button in board.buttons if button.web_app]
    with caddy.client(site) as web:
        assert "Mini" in web.get(public_url).text
        proof = {"init_data": ada.init_data()}
        page = web.post(app, data=proof, headers=OWN_PAGE, follow_redirects=True)
        puzzle = re.fullmatch(rf"{site}/telegram/app/play/(\d+)", str(page.url))[1]
        style = re.search(r'href="([^"]+\.css[^"]*)"', page.text)[1]
        assert "text/css" in web.get(page.url.join(style)).headers["Content-Type"]

        attempt = web.post(f"/api/v1/puzzles/{puzzle}/attempts", headers=OWN_PAGE)
        assert attempt.status_code == 200, "it is the one that the chat started"
        [answer] = solve(attempt.json()["grid"], None)
        submissions = f"/api/v1/attempts/{attempt.json()['id']}/submissions"
        web.post(submissions, json={"answer": answer}, headers=OWN_PAGE).raise_for_status()
        assert "<bdi>Ada</bdi>" in web.get("/leaderboard?level=mini").text


def test_each_visitor_has_their_own_address_and_https(installation, caddy):
    def join(client, **headers):
        return client.post("/api/v1/players", json={"name": ""}, headers=headers).status_code

    installation.serve()
    most = COSTLY_RATES["api.players.register"].most
    with caddy.client(SITE, "127.0.0.2") as eager, caddy.client(SITE, "127.0.0.3") as other:
        assert any(join(eager) == 429 for _ in range(2 * most + 1))
        assert join(eager, **{"X-Forwarded-For": "192.0.2.1"}) == 429
        assert join(other) == 422
        assert other.get("/api//v1/puzzles").headers["Location"] == f"{SITE}/api/v1/puzzles"


def test_slow_bodies_hold_nobody_up_and_long_ones_are_refused(installation, caddy):
    installation.serve()
    head = f"POST /api/v1/players HTTP/1.1\r\nHost: {HOST}\r\nContent-Type: application/json\r\n"
    with ExitStack() as stack, caddy.client(SITE) as web:
        phones = [stack.enter_context(caddy.connect()) for _ in range(2 * THREADS)]
        for phone in phones:
            phone.sendall(f'{head}Content-Length: 15\r\n\r\n{{"name"'.encode())
        for _ in phones:
            assert web.get("/leaderboard").is_success
        for number, phone in enumerate(phones):
            phone.sendall(f': "Bo{number}"}}'.encode())
            assert phone.recv(12) == b"HTTP/1.1 201"
        largest, imports = b" " * LARGEST_IMPORT, "/api/v1/admin/imports"
        assert web.post(imports, content=largest).status_code == 401
        assert web.post(imports, content=5 * largest).status_code == 413
        assert web.post(imports, content=iter([largest, b" "])).status_code == 413


def test_a_request_waits_for_a_restart(installation, caddy):
    assert installation.run("migrate").returncode == 0
    with caddy.client(SITE) as web, ThreadPoolExecutor() as meanwhile:
        joining = meanwhile.submit(web.post, "/api/v1/players", json={"name": "Ada"})
        installation.start("web")
        assert joining.result().json()["name"] == "Ada"


def test_a_failed_request_leaves_no_secret_in_the_log(installation, caddy):
    secrets = {"Referer": f"{SITE}/invite/SECRET", "Telegram-Init-Data": "hash=SECRET"}
    with (
        socket.create_server(("127.0.0.1", installation.settings["port"])) as crashing,
        caddy.client(SITE) as web,
        ThreadPoolExecutor() as meanwhile,
    ):
        crashing.settimeout(60)
        asking = meanwhile.submit(web.post, "/sign-in/SECRET", headers=secrets)
        crashing.accept()[0].close()
        assert asking.result().status_code == 502
    eventually(lambda: '"status":502' in caddy.log)
    assert "SECRET" not in caddy.log
