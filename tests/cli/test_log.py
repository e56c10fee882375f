import subprocess
import sys
from random import Random

import httpx
import pytest
from sqlalchemy import select

from demo.botapi import BotApi
from demo.botapi.faults import Rejection
from harness.databases import use
from harness.serving import eventually
from service.cli.censor import censored
from service.club.account import linking
from service.club.calendar.tables import PuzzleRow
from service.club.duels import challenges
from service.club.leagues import leagues
from service.club.membership import invitations
from service.puzzles.catalogue import KIND_OF
from tests.support.chatting import solved

CARELESS_PROGRAM = """
import logging, sys, threading, warnings
from service.cli.startup import start_log
start_log()
def fail():
    raise KeyError(sys.argv[1])
logging.getLogger("httpx").info("chatter")
warnings.warn(sys.argv[1])
thread = threading.Thread(target=fail)
thread.start()
thread.join()
fail()
"""
# PostgreSQL then quotes the whole row, with the player's answer in it.
REFUSE_SOLVES = {
    "postgresql": "ALTER TABLE attempts ADD CHECK (state <> 'solved')",
    "sqlite": "CREATE TRIGGER refuse AFTER UPDATE ON attempts WHEN NEW.state = 'solved' "
    "BEGIN SELECT RAISE(ABORT, 'refused'); END",
}


def test_failures_are_logged_without_a_token_or_a_solution(
    installation, telegram, database_url, database
):
    use(installation, database_url)
    with database.writers.begin() as connection:
        connection.exec_driver_sql(REFUSE_SOLVES[connection.dialect.name])
    installation.serve()
    with httpx.Client(base_url=f"{installation.url}/api/v1", timeout=60) as web:
        token = web.post("/players", json={"name": "Bo"}).json()["token"]
        web.headers["Authorization"] = f"Bearer {token}"
        puzzle_id = web.get("/puzzles").json()["puzzles"][0]["id"]
        attempt_id = web.post(f"/puzzles/{puzzle_id}/attempts").json()["id"]
        with database.read() as session:
            answer = {"answer": session.get_one(PuzzleRow, puzzle_id).solution}
        assert web.post(f"/attempts/{attempt_id}/submissions", json=answer).status_code == 500
    ada = telegram.user("Ada")
    answer = solved(ada.ask("/play easy", timeout=60))
    assert "went wrong" in ada.ask(answer, timeout=60).text
    telegram.fail("sendMessage", Rejection(400, f"Cannot POST /bot{telegram.token}/sendMessage"))
    ada.send("/help")
    eventually(lambda: "Cannot POST" in installation.log)

    log = installation.log
    assert "A request failed" in log
    assert log.count("IntegrityError") >= 2
    with database.read() as session:
        secrets = [
            token,
            telegram.token.partition(":")[2],
            *session.scalars(select(PuzzleRow.solution)),
        ]
    assert [each for each in secrets if each[:20] in log] == []


def test_what_python_would_print_by_itself_is_censored_too():
    command = [sys.executable, "-c", CARELESS_PROGRAM, f"https://a.example/bot{BotApi.token}/x"]
    log = subprocess.run(command, capture_output=True, text=True, timeout=60).stderr
    assert log.count("https://a.example/bot[hidden]/x") == 3
    assert "chatter" not in log


@pytest.mark.parametrize("engine_name", ["sqlite"])
def test_every_kind_of_secret_is_hidden(club, ada):
    for secret in (
        ada.token,
        linking.new_link(club, ada.id),
        invitations.issue(club, "test").secret,
        challenges.challenge(club, ada.id, "mini").secret,
        leagues.new_secret(),
    ):
        assert censored(f"Exception on /a/{secret} [GET]") == "Exception on /a/[hidden] [GET]"


@pytest.mark.parametrize("level", ["mini", "easy", "3x3"])
def test_a_solution_is_hidden(level):
    solution = KIND_OF[level].generate(level, Random(1)).solution
    assert censored(repr(KeyError(solution))) == "KeyError('[hidden]')"


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("redis://:p@ss@cache:6379 is down", "redis://[hidden]@cache:6379 is down"),
        ("{'Authorization': 'Bearer short'}", "{'Authorization': 'Bearer [hidden]'}"),
        ("refused\nDETAIL:  Key (name)=(Ada) exists.", "refused\nDETAIL:  [hidden]"),
    ],
)
def test_what_libraries_quote_is_hidden(line, shown):
    assert censored(line) == shown


def test_what_an_operator_needs_is_left():
    line = (
        "2027-01-15 12:00:00 Chat -1001234567890: ConnectionDoesNotExistError in "
        "_handle_dbapi_exception; check PUZZLEDAY_TELEGRAM_API_URL http://127.0.0.1:8000/a"
    )
    assert censored(line) == line


def test_a_backups_name_stays():
    said = "Saved as /data/before-upgrade-2027-03-28T000004Z-3fa9c1.db."
    assert censored(said) == said
