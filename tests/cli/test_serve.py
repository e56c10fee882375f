import socket
import threading

import httpx
import pytest
from werkzeug.serving import make_server

from demo.botapi import BotApi
from harness.serving import costly_processes, eventually, family_of, free_port, is_running
from service.cli import COMMANDS

# By the number of web workers, in the order in which they start.
FAMILIES = {1: ["web", "worker"], 2: ["scheduler", "bot", "web", "worker", "worker"]}


def whole_family(serve, workers):
    size = len(FAMILIES[workers])
    return eventually(lambda: len(family := family_of(serve)) == size and family)


def wait_until_gone(processes):
    eventually(lambda: not any(map(is_running, processes)), timeout=30)


def test_without_a_token_the_log_says_where_to_look_and_how_to_get_one(installation):
    installation.serve()
    assert f"{installation.url}/leaderboard" in installation.log
    assert "@BotFather" in installation.log


@pytest.mark.parametrize("workers", FAMILIES)
def test_killing_it_leaves_no_orphan(installation, telegram, workers):
    installation.configure(workers=workers)
    serve = installation.serve()
    family = whole_family(serve, workers) + costly_processes(serve)
    serve.kill()
    wait_until_gone(family)


@pytest.mark.parametrize(
    ("workers", "victim"), [(1, "web"), (1, "worker"), (2, "scheduler"), (2, "bot"), (2, "web")]
)
def test_a_process_that_dies_comes_back(installation, telegram, workers, victim):
    installation.configure(workers=workers)
    serve = installation.serve()
    dead = whole_family(serve, workers)[FAMILIES[workers].index(victim)]
    dead.kill()
    wait_until_gone([dead])
    whole_family(serve, workers)
    eventually(installation.is_ready)
    assert "Puzzles for" in telegram.user("Ada").ask("/today", timeout=60).text
    family = family_of(serve)
    serve.terminate()
    assert serve.wait(30) == 0
    wait_until_gone(family)
    assert "Traceback" not in installation.log


@pytest.mark.parametrize("workers", FAMILIES)
def test_a_rejected_token_is_one_line_without_the_token(installation, telegram, workers):
    installation.configure(workers=workers, telegram_token="123:not-the-one")
    done = installation.run("serve")
    assert (done.returncode, "not-the-one" in done.stdout + done.stderr) == (1, False)
    assert [line for line in done.stderr.splitlines() if " INFO " not in line] == [
        "Error: Telegram rejected PUZZLEDAY_TELEGRAM_TOKEN. Copy it again from @BotFather."
    ]


def test_the_web_runs_while_telegram_is_out_of_reach(installation):
    port, token = free_port(), BotApi.token
    installation.configure(telegram_token=token, telegram_api_url=f"http://127.0.0.1:{port}")
    installation.serve()
    eventually(lambda: "Telegram cannot be reached" in installation.log)
    assert httpx.get(f"{installation.url}/leaderboard", timeout=60).status_code == 200
    with BotApi(port=port) as telegram:
        assert "Puzzles for" in telegram.user("Ada").ask("/today", timeout=60).text
    assert token not in installation.log


def test_a_busy_port_is_one_line(installation):
    port = installation.settings["port"]
    with socket.create_server(("127.0.0.1", port), reuse_port=True):
        done = installation.run("serve")
    [line] = done.stderr.splitlines()
    assert (done.returncode, f"port {port}: Address already in use" in line) == (1, True)


@pytest.mark.parametrize(
    ("command", "settings", "cause"),
    [
        ("serve", {"timezone": "Atlantis"}, "PUZZLEDAY_TIMEZONE is wrong"),
        ("serve", {"data_dir": ".env/data"}, "cannot be made"),
        ("migrate", {"database_url": "sqlite:///.env"}, "is damaged"),
        ("serve", {"data_dir": "~no-such-user"}, "no such home"),
        ("serve", {"database_url": "postgres://127.0.0.1/x?port=abc"}, "port"),
        ("web", {}, "Run `puzzleday migrate`"),
    ],
)
def test_a_bad_setup_is_one_line(installation, command, settings, cause):
    installation.configure(**settings)
    done = installation.run(command)
    [line] = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (1, True)


def test_the_roles_also_run_apart(installation, telegram, empty_database_url):
    installation.configure(database_url=empty_database_url.render_as_string(hide_password=False))
    migrations = [installation.start("migrate") for _ in range(2)]
    assert [each.wait(60) for each in migrations] == [0, 0], installation.log
    assert installation.run("healthcheck", "scheduler").returncode == 1
    roles = [installation.start(role) for role in ("web", "scheduler", "bot")]
    eventually(installation.is_ready)
    assert telegram.user("Ada").ask("/play mini", timeout=60).buttons
    for name in ("scheduler", "bot"):
        eventually(lambda name=name: installation.run("healthcheck", name).returncode == 0)
    assert installation.run("rebuild").stdout == "Rebuilt. Players with results: 0.\n"
    for role in roles:
        role.terminate()
    assert [role.wait(30) for role in roles] == [0, 0, 0]


@pytest.mark.parametrize("status", [200, 404, 502])
def test_a_proxys_error_page_neither_stops_it_nor_leaks_the_token(installation, status):
    def proxy(environ, start_response):
        start_response(f"{status} From the proxy", [])
        return [f"<p>Cannot POST {environ['PATH_INFO']}".encode()]

    server = make_server("127.0.0.1", 0, proxy)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    installation.configure(
        telegram_token="1:secret", telegram_api_url=f"http://127.0.0.1:{server.port}"
    )
    serve = installation.serve()
    eventually(lambda: installation.log.count("PUZZLEDAY_TELEGRAM_API_URL") > 1)
    server.shutdown()
    assert is_running(serve)
    assert [leak for leak in ("secret", "Traceback") if leak in installation.log] == []


def test_help_lists_every_command(installation):
    listed = installation.run("--help").stdout.partition("Commands:")[2]
    assert [name for name in COMMANDS if f"  {name} " not in listed] == []
