"""What all tables share: column types that mean the same on SQLite and PostgreSQL, and names."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    DateTime,
    Dialect,
    Enum,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Text,
    TypeDecorator,
    and_,
    exists,
    text,
)
from sqlalchemy.orm import DeclarativeBase, mapped_column

LARGEST_ID = 2**63 - 1

# SQLite numbers rows by itself only in a column declared INTEGER, which has 64 bits there too.
Integer64 = BigInteger().with_variant(Integer, "sqlite")
Id = Annotated[int, mapped_column(Integer64, primary_key=True)]

# Without this, SQLite gives a deleted row's id to the next row, and old links would lead to it.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
# SQLite then keeps the rows in their key's index, and sums a range without looking each one up.
IN_KEY_ORDER = {"sqlite_with_rowid": False}


class Instant(TypeDecorator[datetime]):
    """An aware datetime, kept in UTC: SQLite would drop an offset without converting."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


def is_id(number: int) -> bool:
    """The drivers fail on a number that no column can hold, instead of finding nothing."""
    return 0 < number <= LARGEST_ID


def owner(column: str) -> ForeignKey:
    """A row that goes wherever its owner goes."""
    return ForeignKey(column, ondelete="CASCADE", onupdate="CASCADE")


def _values(members: type[StrEnum]) -> list[str]:
    return [member.value for member in members]


class Table(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        int: Integer64,
        str: Text,
        datetime: Instant,
        StrEnum: Enum(StrEnum, native_enum=False, length=16, values_callable=_values),
    }

    @classmethod
    def loose(cls, **values: Any) -> Self:
        """A row for no session, which spares it the cost of noting each value as a change."""
        row = cls()
        vars(row).update(values)
        return row

    def as_dict(self, *without: str) -> dict[str, Any]:
        keys = (column.key for column in self.__table__.columns if column.key not in without)
        return {key: getattr(self, key) for key in keys}


def index_where(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    """A query must spell the condition out too: one that binds its values cannot use the index."""
    condition = text(where)
    return Index(name, *columns, unique=unique, sqlite_where=condition, postgresql_where=condition)


def unique_where(name: str, *columns: str, where: str) -> Index:
    return index_where(name, *columns, where=where, unique=True)


class Outdated(Exception):
    """A row has changed since it was read. Nothing was written: read it again, and start over."""


def is_deletable(table: type[Table]) -> ColumnElement[bool]:
    """Whether no row refers to it that would neither go with it nor let go of it."""
    keys = (key for each in table.metadata.tables.values() for key in each.foreign_keys)
    holding = (key for key in keys if key.column.table is table.__table__ and not key.ondelete)
    return and_(*(~exists().where(key.parent == key.column).correlate(table) for key in holding))
