"""An upgrade leaves a backup that the version before can restore."""

import sqlite3
from contextlib import closing

import pytest

from harness.databases import use
from service.db import backups, schema
from service.db.database import Database
from tests.support.furnishing import all_rows
from tests.upgrade.recorded import lay_out, unpacked


def schema_in(file):
    with closing(sqlite3.connect(file)) as saved:
        columns = """SELECT each.name, field.name, field.type FROM sqlite_master AS each
            JOIN pragma_table_info(each.name) AS field WHERE each.type = 'table'"""
        return set(saved.execute(columns)), saved.execute(
            "SELECT * FROM alembic_version"
        ).fetchall()


@pytest.fixture
def released(installation, empty_database_url):
    lay_out(empty_database_url)
    use(installation, empty_database_url)
    return installation


def test_it_has_every_row_in_the_releases_schema(released, empty_database_url, tmp_path):
    assert "before upgrading it" in released.run("migrate").stderr
    released.run("migrate")
    [backup] = released.settings["data_dir"].glob("backups/*")
    (theirs := tmp_path / "theirs.db").write_bytes(unpacked("backup.db"))
    assert schema_in(backup) == schema_in(theirs)
    with backups.unpacked(backup) as saved, closing(Database(empty_database_url)) as upgraded:
        assert all_rows(saved) == all_rows(upgraded)


@pytest.mark.parametrize("engine_name", ["sqlite"])
def test_there_is_no_upgrade_without_it_unless_the_operator_says_so(released, empty_database_url):
    released.configure(backup_dir=".env/backups")
    refused = released.run("migrate")
    assert (refused.returncode, "PUZZLEDAY_BACKUP_KEEP to 0" in refused.stderr) == (1, True)
    with closing(Database(empty_database_url)) as database:
        assert schema.schema_of(database) is schema.Schema.OLDER
    released.configure(backup_keep=0)
    assert released.run("migrate").returncode == 0
