"""SQLite's file changes underneath. `tests/faults/test_storage.py` has how `serve` mends that."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event, text

from harness.club import Member, count
from service.app import create_app
from service.club.core import key_values
from service.club.players.tables import PlayerRow
from service.db import backups
from service.db.database import Database
from service.db.mishaps import Mishap, Unusable

sqlite_only = pytest.mark.parametrize("engine_name", ["sqlite"])
postgresql_only = pytest.mark.parametrize("engine_name", ["postgresql"])


def answers_of(client):
    return [
        client.get("/readyz").status_code,
        client.get("/api/v1/puzzles").status_code,
        client.get("/leaderboard").status_code,
        client.post("/api/v1/players", json={"name": "Cy"}).status_code,
    ]


@sqlite_only
@pytest.mark.parametrize(
    ("change", "mishap"),
    [
        (lambda file, _: file.unlink(), Mishap.DELETED),
        (lambda file, _: Path(f"{file}-wal").unlink(), Mishap.DELETED),
        (lambda file, _: Path(f"{file}-shm").unlink(), Mishap.DELETED),
        (lambda file, _: file.rename(f"{file}.old"), Mishap.MISSING),
        (lambda file, backup: backup.replace(file), Mishap.REPLACED),
        (lambda file, backup: shutil.copy(backup, file), Mishap.OVERWRITTEN),
    ],
)
def test_nothing_is_answered_from_a_file_that_is_not_in_its_place(
    club, settings, tmp_path, caplog, change, mishap
):
    client = create_app(club, settings).test_client()
    backups.save(club.database, backup := tmp_path / "saved.db")
    change(club.database.file.path, backup)
    assert answers_of(client) == [503] * 4
    assert client.get("/readyz").json["detail"] == mishap.value
    assert mishap.value in caplog.text


@sqlite_only
def test_a_write_is_not_acknowledged_if_the_file_goes_before_its_commit(club):
    event.listen(club.database.engine, "commit", lambda _: club.database.file.path.unlink())
    with pytest.raises(Unusable):
        key_values.remember(club, "any", "thing")


@sqlite_only
def test_a_file_that_is_moved_back_serves_again(club, ada, settings):
    client, file = create_app(club, settings).test_client(), club.database.file.path
    elsewhere = file.rename(f"{file}.old")
    assert answers_of(client) == [503] * 4
    elsewhere.rename(file)
    assert answers_of(client) == [200, 200, 200, 201]
    assert count(club, PlayerRow) == 2


@sqlite_only
def test_a_role_that_starts_meanwhile_makes_no_empty_club(database_url):
    Path(database_url.database).unlink()
    with closing(Database(database_url, create=False)) as database, pytest.raises(Unusable):
        database.glance()
    assert not Path(database_url.database).exists()


@postgresql_only
def test_a_postgresql_that_is_read_only_for_a_while(club, settings, database_url):
    def set_read_only(is_on):
        with closing(Database(database_url)) as other, other.glance() as connection:
            connection.execute(text("SET default_transaction_read_only = off"))
            alter = f"ALTER DATABASE {database_url.database} SET default_transaction_read_only"
            connection.execute(text(f"{alter} = {is_on}"))

    client = create_app(club, settings).test_client()
    set_read_only(True)
    try:
        club.database.close()
        assert client.post("/api/v1/players", json={"name": "Cy"}).status_code == 503
        assert answers_of(client)[:3] == [503, 200, 200]
    finally:
        set_read_only(False)
    client.get("/readyz")  # It may still meet a connection from before.
    assert answers_of(client) == [200, 200, 200, 201]


@postgresql_only
def test_a_postgresql_that_loses_its_tables(club, settings):
    client = create_app(club, settings).test_client()
    Member(club, "Ada")
    with club.database.write() as session:
        session.execute(text("DROP TABLE players, days, alembic_version CASCADE"))
        session.execute(text("CREATE TABLE alembic_version (version_num text)"))
    assert answers_of(client) == [503] * 4
