"""A mending that meets more trouble. `tests/faults/test_storage.py` has the usual ones."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from harness.club import Member
from service.cli.mending import Mending
from service.club.upkeep.daily_backups import DailyBackups
from service.db import backups
from service.db.backup_folder import BackupFolder
from service.db.mishaps import Unusable


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def file(club):
    return club.database.file.path


@pytest.fixture
def backup(club, ada, tmp_path):
    backups.save(club.database, tmp_path / "saved.db")
    Member(club, "Late")
    return tmp_path / "saved.db"


@pytest.fixture
def mending(club):
    return Mending(club, club.database.file)


def players_in(file):
    with closing(sqlite3.connect(f"file:{file}?immutable=1", uri=True)) as found:
        return [name for (name,) in found.execute("SELECT name FROM players ORDER BY id")]


def test_a_backup_takes_the_place_of_a_damaged_database(club, file, backup, mending):
    with club.database.glance() as connection:
        page = "SELECT rootpage FROM sqlite_master WHERE name = 'players'"
        page = connection.exec_driver_sql(page).scalar()
    club.database.close()
    with file.open("r+b") as raw:
        raw.seek((page - 1) * 4096), raw.write(b"\xff" * 4096)
    club.database.glance().close()
    backup.replace(file)
    assert mending.mend(mending.sign())
    assert players_in(file) == ["Ada"]


def test_a_backup_that_arrives_during_a_rescue_is_not_overwritten(file, backup, mending):
    file.unlink()
    deleted = mending.sign()
    backup.replace(file)
    assert not mending.mend(deleted)
    assert mending.mend(mending.sign())
    [rescued] = file.parent.glob("rescued-*")
    assert (players_in(file), players_in(rescued)) == (["Ada"], ["Ada", "Late"])


def test_a_rescue_from_a_try_that_failed_is_not_used_later(club, ada, file, mending, monkeypatch):
    def no_room(*_):
        raise OSError("no room")

    old = file.rename(f"{file}.old")
    file.write_text("rubbish")
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", no_room)
        with pytest.raises(OSError, match="no room"):
            mending.mend(mending.sign())
    old.replace(file)
    Member(club, "Late"), club.now.advance(minutes=1), file.unlink()
    assert mending.mend(mending.sign())
    assert players_in(file) == ["Ada", "Late"]
    assert len(list(file.parent.glob("rescued-*"))) == 1


def test_no_folder_is_made_while_the_database_is_away(club, file, database_url, tmp_path):
    folder = BackupFolder(tmp_path / "backups", 3, database_url)
    file.rename(f"{file}.old")
    with pytest.raises(Unusable):
        club.database.require_writable()
    with pytest.raises(Unusable):
        DailyBackups(club, folder).look()
    assert not folder.path.exists()


def test_a_backup_that_comes_slowly_is_waited_for(file, backup, mending):
    for part, is_arriving in ((slice(0), True), (slice(300_000), True), (slice(None), False)):
        file.write_bytes(backup.read_bytes()[part])
        assert mending.is_still_arriving(mending.sign()) == is_arriving
