"""Note the SQL that a database is sent."""

from contextlib import contextmanager
from unittest.mock import patch

from sqlalchemy import event

from service.db.driver import Driver


class Statements(list):
    """Without those that only begin or end a transaction, but `locked` tells of the write lock."""

    locked = False

    @property
    def writes(self):
        return [sql for sql in self if sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE"))]


@contextmanager
def statements_to(database):
    sent = Statements()

    def through_sqlalchemy(_connection, _cursor, sql, *_):
        note(sql)

    def through_the_driver(driver, statement, run=Driver.run):
        note(statement.sql)
        return run(driver, statement)

    def in_one_round_trip(driver, statements, run=Driver.run_together):
        for statement in statements:
            note(statement.sql)
        return run(driver, statements)

    def note(sql):
        sent.locked |= sql == "BEGIN IMMEDIATE" or "FOR UPDATE" in sql
        if not sql.startswith(("BEGIN", "SAVEPOINT", "RELEASE", "COMMIT", "ROLLBACK")):
            sent.append(sql)

    event.listen(database.engine, "before_cursor_execute", through_sqlalchemy)
    try:
        with patch.multiple(Driver, run=through_the_driver, run_together=in_one_round_trip):
            yield sent
    finally:
        event.remove(database.engine, "before_cursor_execute", through_sqlalchemy)
