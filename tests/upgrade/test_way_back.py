"""An upgrade leaves a backup that the version before can restore."""

import sqlite3
from contextlib import closing

import pytest

from harness.databases import use
from service.db import checksums, schema
from service.db.database import Database
from tests.upgrade.recorded import lay_out, unpacked


def contents(file):
    with closing(sqlite3.connect(file)) as saved:
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return {
            name: set(saved.execute(f"SELECT * FROM {name}"))
            for (name,) in saved.execute(tables).fetchall()
        }


@pytest.fixture
def released(installation, empty_database_url):
    lay_out(empty_database_url)
    use(installation, empty_database_url)
    return installation


def test_it_holds_what_the_releases_own_backup_does(released, tmp_path):
    assert "before upgrading it" in released.run("migrate").stderr
    released.run("migrate")
    [backup] = released.settings["data_dir"].glob("backups/*")
    (theirs := tmp_path / "theirs.db").write_bytes(unpacked("backup.db"))
    ours, theirs = contents(backup), contents(theirs)
    assert ours == theirs
    assert checksums.is_unchanged(backup)


@pytest.mark.parametrize("engine_name", ["sqlite"])
def test_there_is_no_upgrade_without_it_unless_the_operator_says_so(released, empty_database_url):
    released.configure(backup_dir=".env/backups")
    refused = released.run("migrate")
    assert (refused.returncode, "PUZZLEDAY_BACKUP_KEEP to 0" in refused.stderr) == (1, True)
    with closing(Database(empty_database_url)) as database:
        assert schema.schema_of(database) is schema.Schema.OLDER
    released.configure(backup_keep=0)
    assert released.run("migrate").returncode == 0
