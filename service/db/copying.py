"""Copy all rows from one database to another, whichever engine each runs on."""

from sqlalchemy import (
    JSON,
    Connection,
    DateTime,
    MetaData,
    Table,
    column,
    func,
    insert,
    select,
    table,
)

from service.db.base import Instant
from service.db.schema import METADATA

BATCH = 2000
SQLITE_SEQUENCE = table("sqlite_sequence", column("name"), column("seq"))


def tables_found_in(sqlite: Connection) -> MetaData:
    """Of whichever version, with types that read and write the same values on PostgreSQL."""
    found = MetaData()
    found.reflect(sqlite, only=lambda name, _: name != "alembic_version")
    for field in (field for each in found.tables.values() for field in each.columns):
        if isinstance(field.type, DateTime):
            field.type = Instant()
        elif isinstance(field.type, JSON):
            field.type = JSON(none_as_null=field.nullable is True)
    return found


def copy_rows(source: Connection, target: Connection, tables: MetaData) -> int:
    """Into empty tables of the same schema, a batch at a time. Returns how many rows."""
    copied = 0
    for each in tables.sorted_tables:
        # In the order of their keys, since a rematch refers to an earlier row of its own table.
        rows = select(each).order_by(*each.primary_key).execution_options(yield_per=BATCH)
        for batch in source.execute(rows).mappings().partitions():
            target.execute(insert(each), [dict(row) for row in batch])
            copied += len(batch)
        # Old links and buttons hold ids, so none that either side has given out may come again.
        if last := max(_last_id(source, each), _last_id(target, each)):
            _count_on_from(target, each, last)
    return copied


def read_every_row(connection: Connection) -> None:
    """It raises on a value that its column's type cannot read."""
    for each in METADATA.sorted_tables:
        for _ in connection.execute(select(each).execution_options(yield_per=BATCH)).partitions():
            pass


def holds_rows(connection: Connection) -> bool:
    return any(connection.scalar(select(each.select().exists())) for each in METADATA.sorted_tables)


def delete_rows(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        for each in reversed(METADATA.sorted_tables):
            connection.execute(each.delete())
    else:
        connection.exec_driver_sql(f"TRUNCATE {', '.join(METADATA.tables)}")


def _last_id(connection: Connection, of: Table) -> int:
    """The highest id that the table has given out, even if that row has been deleted."""
    if (key := of.autoincrement_column) is None:
        return 0
    if connection.dialect.name == "sqlite":
        counter = select(SQLITE_SEQUENCE.c.seq).filter_by(name=of.name)
    else:
        counter = select(
            func.pg_sequence_last_value(func.pg_get_serial_sequence(of.name, key.name))
        )
    return max(connection.scalar(query) or 0 for query in (counter, select(func.max(key))))


def _count_on_from(connection: Connection, of: Table, last: int) -> None:
    if connection.dialect.name != "sqlite":
        [key] = of.primary_key
        connection.execute(
            select(func.setval(func.pg_get_serial_sequence(of.name, key.name), last))
        )
    else:
        connection.execute(SQLITE_SEQUENCE.delete().filter_by(name=of.name))
        connection.execute(SQLITE_SEQUENCE.insert().values(name=of.name, seq=last))
