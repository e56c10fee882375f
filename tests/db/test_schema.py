import re
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text
from sqlalchemy.exc import IntegrityError

from service.club.players.tables import TokenRow
from service.db.database import Database
from service.db.schema import METADATA, Schema, migrate, schema_of


def test_the_migrations_create_exactly_the_models(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_the_partial_indexes_too(database):
    """Alembic's comparison overlooks their conditions."""
    option = f"{database.engine.name}_where"
    for table in METADATA.sorted_tables:
        found = {
            index["name"]: str(index.get("dialect_options", {}).get(option))
            for index in inspect(database.engine).get_indexes(table.name)
        }
        for index in table.indexes:
            # PostgreSQL writes a condition back with brackets and casts.
            condition = re.sub(r"[()]|::text", "", found[index.name])
            assert condition == str(index.dialect_kwargs.get(option))


def test_an_empty_database_is_older_until_migrated(empty_database_url):
    with closing(Database(empty_database_url)) as database:
        assert schema_of(database) is Schema.EMPTY
        migrate(database)
        migrate(database)
        assert schema_of(database) is Schema.CURRENT


def test_an_unknown_revision_is_newer(database):
    with database.write() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    assert schema_of(database) is Schema.NEWER


def test_foreign_keys_hold_after_a_migration(database, clock):
    migrate(database)
    with pytest.raises(IntegrityError), database.write() as session:
        session.add(TokenRow(digest="orphan", player_id=404, issued_at=clock()))
