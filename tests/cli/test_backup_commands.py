import stat
from dataclasses import replace

import httpx
import pytest
from sqlalchemy import text

from harness.databases import postgresql_database, use
from service.cli import COMMANDS
from service.club.core.club import system_clock
from service.club.upkeep import daily_backups
from tests.support.furnishing import all_rows

NEED_NO_DATABASE = {"demo", "sudoku", "sliding"}
ARGUMENTS = {
    "regenerate": ["today", "mini"],
    "import": ["saved.db"],
    "healthcheck": ["bot"],
    "backup": ["another.db"],
    "restore": ["saved.db", "--overwrite"],
    "members": ["list"],
}


def refusal(done):
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    return line


def test_a_club_moves_from_sqlite_to_postgresql(installation):
    with postgresql_database() as url:
        serve, api = installation.serve(), f"{installation.url}/api/v1"
        token = httpx.post(f"{api}/players", json={"name": "小明"}, timeout=60).json()["token"]
        assert installation.run("backup", "saved.db").stdout.startswith("Saved ")
        assert stat.S_IMODE((installation.folder / "saved.db").stat().st_mode) == 0o600
        assert "is in use" in refusal(installation.run("restore", "saved.db", "--overwrite"))
        serve.terminate()
        serve.wait(60)
        use(installation, url)
        assert installation.run("restore", "saved.db").stdout.startswith("Restored ")
        installation.serve()
        me = httpx.get(f"{api}/me", headers={"Authorization": f"Bearer {token}"}, timeout=60)
        assert me.json()["name"] == "小明"
        assert "is in use" in refusal(installation.run("restore", "saved.db", "--overwrite"))
    assert [each.name for each in installation.folder.glob("*saved*")] == ["saved.db"]


def test_nothing_is_overwritten_unasked(installation, database_url, club, ada):
    use(installation, database_url)
    file = installation.folder / "saved.db"
    file.write_text("precious")
    saved = all_rows(club.database)
    assert "add --overwrite" in refusal(installation.run("backup", "saved.db"))
    assert file.read_text() == "precious"
    assert installation.run("backup", "saved.db", "--overwrite").returncode == 0
    assert daily_backups.present(replace(club, now=system_clock)).age_seconds is not None
    ada.solve()
    since = all_rows(club.database)
    club.database.close()
    assert "add --overwrite" in refusal(installation.run("restore", "saved.db"))
    assert all_rows(club.database) == since
    club.database.close()
    assert installation.run("restore", "saved.db", "--overwrite").returncode == 0
    assert all_rows(club.database) == saved


@pytest.mark.parametrize("engine_name", ["sqlite"])
def test_a_file_that_cannot_take_a_backup_is_one_line(installation, database_url):
    use(installation, database_url)
    assert "No such file" in refusal(installation.run("backup", "nowhere/saved.db"))
    assert "itself" in refusal(installation.run("backup", database_url.database, "--overwrite"))


def test_a_ruined_database_is_replaced_as_the_message_says(installation):
    installation.run("migrate")
    installation.run("backup", "saved.db")
    data = installation.folder / "data"
    (data / "puzzleday.db").write_bytes(b"ruined" * 1000)
    assert "Move the database's file away" in refusal(
        installation.run("restore", "saved.db", "--overwrite")
    )
    data.rename(installation.folder / "ruins")
    assert installation.run("restore", "saved.db").returncode == 0


@pytest.mark.parametrize("engine_name", ["sqlite"])
def test_every_command_refuses_a_newer_database(installation, database_url, database):
    use(installation, database_url)
    installation.run("backup", "saved.db")
    with database.write() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    database.close()
    for name in COMMANDS.keys() - NEED_NO_DATABASE:
        done = installation.run(name, *ARGUMENTS.get(name, ()))
        assert (done.returncode, "newer puzzleday" in done.stdout + done.stderr) == (1, True), name
