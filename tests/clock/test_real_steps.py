"""`serve` under libfaketime. As with a real step, the monotonic clock and Telegram's stay true."""

from datetime import UTC, timedelta
from pathlib import Path

import httpx
import pytest
from sqlalchemy import select

from demo.botapi import BotApi
from harness.serving import eventually
from service.club.core.club import Club, system_clock
from service.club.core.tables import HeartbeatRow
from service.club.progress.tables import ResultRow
from service.club.wiring import HOOKS
from service.db.database import Database
from service.settings import Settings
from tests.support.chatting import settle, solved

HOUR, DAY = 3600, 86400


@pytest.fixture
def telegram(installation):
    with BotApi() as server:
        installation.configure(telegram_token=server.token, telegram_api_url=server.url)
        yield server


@pytest.fixture
def set_clock(tmp_path, monkeypatch):
    """Of the processes that are started from now on, in seconds from the true time."""
    library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
    if library is None:
        pytest.skip("needs libfaketime")
    file = tmp_path / "faketime"

    def set_to(offset):
        file.with_suffix(".new").write_text(f"{offset:+}")
        file.with_suffix(".new").replace(file)

    set_to(0)
    monkeypatch.setenv("LD_PRELOAD", str(library))
    monkeypatch.setenv("FAKETIME_TIMESTAMP_FILE", str(file))
    monkeypatch.setenv("FAKETIME_NO_CACHE", "1")
    monkeypatch.setenv("FAKETIME_DONT_FAKE_MONOTONIC", "1")
    return set_to


def test_the_service_carries_on(installation, telegram, set_clock):
    installation.configure(lineup="mini", speed_check=False)
    installation.serve()
    ada = telegram.user("Ada")
    database = Database(Settings(_env_file=installation.folder / ".env").database)
    club = Club(database, UTC, ("mini",), HOOKS)

    def scheduler_trusts(offset):
        with database.glance() as connection:
            at = connection.scalar(select(HeartbeatRow.trusted_at).filter_by(role="scheduler"))
        return abs(system_clock() + timedelta(seconds=offset) - at) < timedelta(minutes=1)

    def step_to(offset):
        set_clock(offset)
        assert "Puzzles for" in ada.ask("/today").text
        eventually(lambda: scheduler_trusts(offset))

    board, shown_at = ada.ask("/play mini"), system_clock()
    step_to(-HOUR), step_to(DAY - HOUR)
    bo = telegram.user("Bo")
    its_board = bo.ask("/play mini")
    settle(telegram, club)

    # Killed, since the web calls `time.sleep` as it stops, and libfaketime makes that fail.
    installation.clean_up()
    set_clock(-HOUR)
    check = installation.run("healthcheck", "bot")
    assert (check.returncode, "lies in the future" in check.stderr) == (1, True)
    installation.serve()
    step_to(-HOUR)
    eventually(lambda: httpx.get(f"{installation.url}/readyz").json() == {"status": "ok"})

    sent_at = system_clock()
    ada.ask(solved(board))
    with database.glance() as connection:
        result = connection.execute(select(ResultRow.standing, ResultRow.elapsed_ms)).one()
    database.close()
    elapsed = timedelta(milliseconds=result.elapsed_ms)
    assert result.standing == "ranked"
    assert abs(elapsed - (sent_at - shown_at)) < timedelta(seconds=20)
    assert "its time is not known" in bo.ask(solved(its_board)).text
    assert "Traceback" not in installation.log
