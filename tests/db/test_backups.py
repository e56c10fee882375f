import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import event

import migrations
from harness.club import Member, count, puzzle_id
from harness.databases import postgresql_database, sqlite_url
from service.club.account import personal_data
from service.club.admin import restoring
from service.club.players import players
from service.club.players.tables import PlayerRow
from service.club.progress import period_boards, puzzle_boards
from service.club.progress.tables import ResultRow
from service.club.upkeep import rebuilding
from service.db import backups, checksums, copying, schema
from service.db.database import Database
from service.db.mishaps import Unusable
from tests.support.furnishing import all_rows, furnish

LATER_REVISION = """
from alembic import op
revision, down_revision = "later", "{}"
def upgrade():
    op.execute("UPDATE players SET name = upper(name)")
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "saved.db"


@pytest.fixture(params=["into-sqlite", "into-postgresql"])
def elsewhere(request, tmp_path):
    if request.param == "into-sqlite":
        with closing(Database(sqlite_url(tmp_path / "elsewhere.db"))) as database:
            yield database
    else:
        with postgresql_database() as url, closing(Database(url)) as database:
            yield database


def restore(file, database, overwrite=False):
    database.close()
    with backups.unpacked(file) as saved:
        restoring.restore(saved, database, overwrite)


def boards(club):
    points = [period_boards.board(club, period, None, 100) for period in period_boards.Period]
    return puzzle_boards.board(club, puzzle_id(club, "mini"), None, 100), points


def edited(statement):
    def edit(file):
        with closing(sqlite3.connect(file)) as saved, saved:
            saved.execute(statement)

    return edit


def rewritten(change):
    return lambda file: file.write_bytes(change(file.read_bytes()))


def flipped(whole, place, random):
    return whole[:place] + bytes([whole[place] ^ 1 << random.randrange(8)]) + whole[place + 1 :]


def by_a_newer_version(file):
    edited("UPDATE alembic_version SET version_num = '9999'")(file)
    checksums.add(file)


def test_a_backup_has_all_rows_and_boards(club, file, elsewhere):
    furnish(club)
    rows, shown = all_rows(club.database), boards(club)
    assert backups.save(club.database, file) == sum(map(len, rows.values()))
    restore(file, elsewhere)
    restored = replace(club, database=elsewhere)
    assert all_rows(elsewhere) == rows
    assert boards(restored) == shown
    rebuilding.rebuild(restored)
    assert boards(restored) == shown
    furnish(restored)  # Every table that numbers its rows goes on without a clash.


@pytest.mark.parametrize("engine_name", ["postgresql"])
def test_one_that_is_copied_table_by_table_is_of_one_moment(club, file, elsewhere, monkeypatch):
    monkeypatch.setattr(copying, "BATCH", 2)
    furnish(club)
    rows = all_rows(club.database)
    saver = threading.current_thread()

    def solve_between_tables(connection, cursor, statement, *_):
        if threading.current_thread() is saver and "ORDER BY" in statement:
            others.submit(lambda: Member(club, "Late").solve("mini", seconds=30)).result()

    with ThreadPoolExecutor(1) as others:
        event.listen(club.database.engine, "after_cursor_execute", solve_between_tables)
        backups.save(club.database, file)
        event.remove(club.database.engine, "after_cursor_execute", solve_between_tables)
    assert count(club, ResultRow) == len(rows["results"]) + len(rows)

    restore(file, elsewhere)
    assert all_rows(elsewhere) == rows


def test_the_id_of_a_deleted_player_is_not_given_out_again(club, ada, bo, file, elsewhere):
    personal_data.delete_account(club, bo.id)
    backups.save(club.database, file)
    restore(file, elsewhere)
    assert Member(replace(club, database=elsewhere), "Cy").id == bo.id + 1


def test_nor_is_one_that_came_after_the_backup(club, ada, file):
    backups.save(club.database, file)
    late = Member(club, "Late")
    restore(file, club.database, overwrite=True)
    assert players.with_token(club, late.token) is None
    assert Member(club, "Cy").id == late.id + 1


def test_a_restore_that_fails_halfway_changes_nothing(club, ada, file, monkeypatch):
    def no_room(connection, table, last):
        if table.name == "attempts":
            raise OSError("no room")

    ada.solve()
    backups.save(club.database, file)
    Member(club, "Late")
    before = all_rows(club.database)
    monkeypatch.setattr(copying, "_count_on_from", no_room)
    with pytest.raises(OSError, match="no room"):
        restore(file, club.database, overwrite=True)
    assert all_rows(club.database) == before


def test_a_backup_that_fails_leaves_the_one_before_and_nothing_else(club, tmp_path, monkeypatch):
    def no_room(draft):
        raise OSError("no room")

    file = tmp_path / "backups" / "saved.db"
    file.parent.mkdir()
    file.write_text("the one before")
    monkeypatch.setattr(checksums, "add", no_room)
    with pytest.raises(OSError, match="no room"):
        backups.save(club.database, file)
    assert [each.read_text() for each in file.parent.iterdir()] == ["the one before"]


@pytest.mark.parametrize("engine_name", ["sqlite"])
def test_a_damaged_database_gives_no_backup(club, ada, file):
    ada.solve()
    club.database.close()
    live = club.database.file.path
    with closing(sqlite3.connect(live)) as raw:
        [(page,)] = raw.execute("SELECT rootpage FROM sqlite_master WHERE name = 'results'")
    rewritten(lambda whole: whole[: (page - 1) * 4096] + bytes(4096) + whole[page * 4096 :])(live)
    with pytest.raises(Unusable, match="damaged"):
        backups.save(club.database, file)
    assert not file.exists()


@pytest.mark.parametrize("engine_name", ["sqlite"])
def test_the_backup_of_a_database_with_a_faulty_index_restores(club, ada, file):
    club.database.close()
    key = players.digest(ada.token).encode()
    rewritten(lambda whole: (key[:-1] + b"x").join(whole.rsplit(key, 1)))(club.database.file.path)
    assert players.with_token(club, ada.token) is None
    backups.save(club.database, file)
    restore(file, club.database, overwrite=True)
    assert players.with_token(club, ada.token).id == ada.id


@pytest.mark.parametrize("engine_name", ["sqlite"])
def test_no_flipped_bit_goes_unnoticed(club, ada, file):
    ada.solve()
    backups.save(club.database, file)
    whole, random = file.read_bytes(), Random(1)
    for place in (*range(100), *random.sample(range(len(whole)), 100)):
        file.write_bytes(flipped(whole, place, random))
        with pytest.raises(backups.Refused), backups.unpacked(file):
            pass


@pytest.mark.parametrize("engine_name", ["sqlite"])
@pytest.mark.parametrize("value", [b"ranked", b"Ada", b"2027-01-15", b'{"', b"CREATE TABLE"])
def test_without_a_checksum_a_value_that_cannot_be_read_is_refused(club, ada, file, value):
    ada.solve()
    backups.save(club.database, file)
    edited("PRAGMA application_id = 0")(file), edited("PRAGMA user_version = 0")(file)
    restore(file, club.database, overwrite=True)
    rewritten(lambda whole: whole.replace(value, bytes([value[0] ^ 0x80]) + value[1:]))(file)
    with pytest.raises(backups.Refused, match="damaged"):
        restore(file, club.database, overwrite=True)


@pytest.mark.parametrize("engine_name", ["sqlite"])
def test_an_older_backup_is_migrated_but_not_changed(
    club, ada, file, elsewhere, tmp_path, monkeypatch
):
    backups.save(club.database, file)
    before, revisions = file.read_bytes(), schema._revisions()
    later = shutil.copytree(migrations.__path__[0], tmp_path / "later")
    (later / "versions" / "later.py").write_text(LATER_REVISION.format(revisions[0]))
    monkeypatch.setattr(schema, "SCRIPTS", str(later))
    monkeypatch.setattr(schema, "_revisions", lambda: ["later", *revisions])
    restore(file, elsewhere)
    assert count(replace(club, database=elsewhere), PlayerRow, PlayerRow.name == "ADA") == 1
    assert schema.schema_of(elsewhere) is schema.Schema.CURRENT
    assert file.read_bytes() == before


@pytest.mark.parametrize("engine_name", ["sqlite"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (by_a_newer_version, "newer puzzleday"),
        (edited("UPDATE players SET name = 'Eve'"), "changed"),
        (edited("DROP TABLE puzzles"), "not a puzzleday backup"),
        (edited("DELETE FROM players"), "damaged"),
        (rewritten(lambda whole: b""), "not a puzzleday backup"),
        (rewritten(lambda whole: b"name,score\n" * 500), "not a puzzleday backup"),
        (rewritten(lambda whole: whole[:50]), "cut short"),
        (rewritten(lambda whole: whole[:-4096]), "cut short"),
        (rewritten(lambda whole: whole[:-1]), "cut short"),
        (rewritten(lambda whole: whole[:8192] + bytes(4096) + whole[12288:]), "damaged"),
    ],
)
def test_a_file_that_is_no_sound_backup_is_refused(club, ada, file, spoil, cause):
    backups.save(club.database, file)
    spoil(file)
    with pytest.raises(backups.Refused, match=cause):
        restore(file, club.database, overwrite=True)
    assert count(club, PlayerRow) == 1
