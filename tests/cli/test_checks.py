"""The findings of `doctor` that a whole installation cannot easily be brought to."""

import os
import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from harness.serving import free_port
from service.cli import checks, remote_checks
from service.club.messaging import outbox
from service.club.messaging.tables import Topic
from service.settings import Settings, SetupError
from tests.support.redis_server import redis_server

sqlite_only = pytest.mark.parametrize("engine_name", ["sqlite"])


def database_finding(url):
    return checks.database(Settings(_env_file=None, database_url=url.render_as_string(False)))


def test_a_redis_that_answers():
    with redis_server(port := free_port()):
        assert remote_checks.redis(f"redis://127.0.0.1:{port}") == checks.ok("It answers.")


@sqlite_only
@pytest.mark.parametrize(("megabytes", "verdict"), [(99, "FAULT"), (100, "ok")])
def test_a_disk_that_is_nearly_full(database_url, monkeypatch, megabytes, verdict):
    usage = shutil.disk_usage(".")._replace(free=megabytes * checks.MEGABYTE)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    found = database_finding(database_url)
    assert (found.verdict, "only 99 MB free" in found.text) == (verdict, verdict == "FAULT")


@sqlite_only
@pytest.mark.parametrize("barred", ["", "-wal", "-queue", "folder"])
def test_files_that_belong_to_another_user(database_url, database, monkeypatch, barred):
    file = Path(database_url.database)
    path = file.parent if barred == "folder" else Path(f"{file}{barred}")
    path.touch()
    # No mode keeps root out, and tests may run as root.
    monkeypatch.setattr(os, "access", lambda asked, _: asked != path)
    with pytest.raises(SetupError, match=f"cannot write to {path}\\. "):
        database_finding(database_url)


@pytest.mark.parametrize("engine_name", ["postgresql"])
def test_a_read_only_postgresql(database_url):
    standby = database_url.update_query_dict({"options": "-c default_transaction_read_only=on"})
    assert database_finding(standby).text.startswith("PostgreSQL is read-only.")


def test_a_card_is_overdue_after_a_quarter_of_an_hour_until_it_is_sent(empty_club, clock):
    card = outbox.Letter(77, Topic.DAILY, "2027-01-15", clock.now + timedelta(hours=12))
    with empty_club.database.write() as session:
        outbox.post(session, [card], clock.now)
    clock.advance(minutes=14)
    assert checks.delivery(empty_club).verdict == "ok"
    clock.advance(minutes=1)
    assert checks.delivery(empty_club).text.startswith("Cards that have waited too long: 1.")
    outbox.mark_sent(empty_club, outbox.lease(empty_club, 1)[0].id)
    assert checks.delivery(empty_club).verdict == "ok"
