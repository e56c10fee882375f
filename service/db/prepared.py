"""Statements that are compiled once, for the paths that every solve and board takes.

Building a statement costs five times as much as running it, and SQLAlchemy keeps no compiled form
of an INSERT of several rows.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain, groupby
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import (
    CompoundSelect,
    Connection,
    Dialect,
    Float,
    Select,
    UpdateBase,
    bindparam,
    inspect,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.types import TypeEngine

from service.db.base import Table
from service.db.driver import Bound, Rows

Statement = Select[*tuple[Any, ...]] | CompoundSelect[*tuple[Any, ...]] | UpdateBase
Insert = sqlite.Insert | postgresql.Insert
Converter = Callable[[Any], Any]

# psycopg parses a statement afresh each time if it has more.
MOST_VALUES_A_STATEMENT = 50


class Prepared:
    """A statement whose `bindparam`s take the values that it is given. Its rows are plain lists."""

    def __init__(
        self, statement: Statement | Callable[[Dialect], Statement], is_guard: bool = False
    ) -> None:
        self._statement, self._is_guard = statement, is_guard
        self._compiled: dict[str, _Compiled] = {}

    def bind(self, dialect: Dialect, **values: object) -> Bound:
        if (compiled := self._compiled.get(dialect.name)) is None:
            statement = self._statement(dialect) if callable(self._statement) else self._statement
            compiled = self._compiled[dialect.name] = _Compiled.of(statement, dialect)
        convert = compiled.row if compiled.returns_rows else None
        return Bound(compiled.sql, compiled.parameters(values), convert, self._is_guard)

    def run(self, connection: Connection, **values: object) -> Rows:
        return run(connection, self.bind(connection.dialect, **values))


def run(connection: Connection, statement: Bound) -> Rows:
    return statement.rows_of(connection.exec_driver_sql(statement.sql, statement.parameters).all)


def run_all(connection: Connection, statements: Iterable[Bound]) -> None:
    """For those that return no rows. Neighbours with the same text go to the driver together."""
    for sql, alike in groupby(statements, key=attrgetter("sql")):
        connection.exec_driver_sql(sql, [each.parameters for each in alike])


class _Compiled(NamedTuple):
    sql: str
    order: Sequence[str] | None
    constants: dict[str, Any]
    inward: dict[str, Converter]
    outward: dict[int, Converter]
    returns_rows: bool

    @classmethod
    def of(cls, statement: Statement, dialect: Dialect) -> "_Compiled":
        compiled = statement.compile(dialect=dialect)
        # Some constants, such as an aggregate's separator, become part of the text.
        constants = {bind.key: bind.value for bind in compiled.literal_execute_params}
        expanded = compiled.construct_expanded_state(dict.fromkeys(compiled.binds) | constants)
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        return cls(
            expanded.statement,
            expanded.positiontup,
            {name: bind.value for name, bind in binds.items() if not bind.required},
            {
                name: convert
                for name, bind in binds.items()
                if (convert := bind.type.dialect_impl(dialect).bind_processor(dialect))
            },
            {
                place: read
                for place, column in enumerate(statement.exported_columns)
                if (read := _reader(column.type, dialect))
            },
            bool(statement.exported_columns),
        )

    def parameters(self, values: dict[str, Any]) -> Any:
        values = self.constants | values
        for name, convert in self.inward.items():
            values[name] = convert(values[name])
        return values if self.order is None else tuple([values[name] for name in self.order])

    def row(self, stored: Sequence[Any]) -> list[Any]:
        row = list(stored)
        for place, convert in self.outward.items():
            row[place] = convert(row[place])
        return row


def _reader(kind: TypeEngine[Any], dialect: Dialect) -> Converter | None:
    # Both drivers give floats as they are, but PostgreSQL's dialect would want to see a row first.
    return (
        None
        if isinstance(kind, Float)
        else kind.dialect_impl(dialect).result_processor(dialect, None)
    )


def insert_into(table: type[Table], dialect: Dialect) -> Insert:
    """An INSERT that takes an ON CONFLICT clause."""
    return sqlite.insert(table) if dialect.name == "sqlite" else postgresql.insert(table)


class Upsert:
    """Inserts rows, each a value for every column in order.

    Where the key is taken, the named columns, if any, are replaced, or with `adding` added to.
    """

    def __init__(self, table: type[Table], *changing: str, adding: bool = False) -> None:
        self._table, self._changing, self._adding = table, changing, adding
        self._of_size = cache(self._prepare)

    def bind(self, dialect: Dialect, rows: Sequence[Sequence[Any]]) -> list[Bound]:
        """One statement, or none for no rows."""
        if not rows:
            return []
        names, statement = self._of_size(len(rows))
        return [statement.bind(dialect, **dict(zip(names, chain(*rows), strict=True)))]

    def run(self, connection: Connection, rows: Sequence[Sequence[Any]]) -> None:
        size = MOST_VALUES_A_STATEMENT // len(self._table.__table__.columns)
        parts = (rows[start : start + size] for start in range(0, len(rows), size))
        run_all(connection, chain(*(self.bind(connection.dialect, part) for part in parts)))

    def _prepare(self, size: int) -> tuple[list[str], Prepared]:
        columns = self._table.__table__.columns
        rows = [
            {each.name: bindparam(f"{each.name}{number}", type_=each.type) for each in columns}
            for number in range(size)
        ]

        def statement(dialect: Dialect) -> Statement:
            insert = insert_into(self._table, dialect).values(rows)
            if not self._changing:
                return insert.on_conflict_do_nothing()
            changes = {
                name: columns[name] + new if self._adding else new
                for name, new in insert.excluded.items()
                if name in self._changing
            }
            return insert.on_conflict_do_update(
                index_elements=inspect(self._table).primary_key, set_=changes
            )

        return [bind.key for row in rows for bind in row.values()], Prepared(statement)
