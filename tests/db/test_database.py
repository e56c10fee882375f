from contextlib import closing
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from harness.club import at_once
from service.club.players.tables import PlayerRow
from service.db.database import Database


def test_an_instant_comes_back_in_utc(database):
    with database.write() as session:
        noon = datetime(2027, 1, 15, 12, tzinfo=ZoneInfo("Asia/Taipei"))
        session.add(PlayerRow(id=1, name="Ada", telegram_id=2**52, joined_at=noon))
    with database.read() as session:
        row = session.get_one(PlayerRow, 1)
        assert (row.joined_at, row.joined_at.tzinfo) == (datetime(2027, 1, 15, 4, tzinfo=UTC), UTC)
        assert row.telegram_id == 2**52


def test_writers_that_share_no_lock_lose_no_update(database, database_url, clock):
    with database.write() as session:
        session.add(PlayerRow(id=1, name="", joined_at=clock()))

    def add_marks():
        with closing(Database(database_url)) as own:
            for _ in range(10):
                with own.write() as session:
                    session.get_one(PlayerRow, 1, with_for_update=True).name += "|"

    at_once(4, add_marks)
    with database.read() as session:
        assert len(session.get_one(PlayerRow, 1).name) == 40


def test_a_glance_holds_no_snapshot(database, clock):
    with database.glance() as connection:
        assert connection.scalar(select(PlayerRow.name)) is None
        with database.write() as session:
            session.add(PlayerRow(name="Ada", joined_at=clock()))
        assert connection.scalar(select(PlayerRow.name)) == "Ada"


def test_a_failed_write_is_undone_on_a_connection_that_has_glanced(database, clock):
    def write_and_fail():
        with database.write() as session:
            assert session.connection().connection.driver_connection is glanced
            session.add(PlayerRow(name="Ada", joined_at=clock()))
            session.flush()
            raise LookupError

    database.close()
    with database.glance() as connection:
        connection.scalar(select(PlayerRow.name))
        glanced = connection.connection.driver_connection
    with pytest.raises(LookupError):
        write_and_fail()
    with database.read() as session:
        assert session.scalar(select(PlayerRow.name)) is None
