from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest
from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError, OperationalError

from harness.serving import eventually
from service.club.core.tables import KeyValueRow
from service.db.base import Outdated
from service.db.driver import Bound, Driver
from service.db.prepared import Prepared

PUT = Prepared(
    insert(KeyValueRow).values(name=bindparam("name"), value="").returning(KeyValueRow.name)
)
FIND_NONE = Prepared(
    update(KeyValueRow).filter_by(name="none").values(value="").returning(KeyValueRow.name),
    is_guard=True,
)
NAMES = Prepared(select(KeyValueRow.name).order_by(KeyValueRow.name))


def put(database, *names):
    return [PUT.bind(database.dialect, name=name) for name in names]


def test_a_transaction_that_fails_leaves_nothing_and_its_connection_goes_on(database):
    with pytest.raises(Outdated):
        database.commit([*put(database, "a"), FIND_NONE.bind(database.dialect)])
    with pytest.raises(IntegrityError):
        database.commit(put(database, "b", "b"))
    assert database.commit(put(database, "c")) == [[["c"]]]
    with pytest.raises(ZeroDivisionError), database.write() as session:
        PUT.run(session.connection(), name="d"), 1 / 0
    assert database.fetch(NAMES) == [["c"]]


def test_nothing_is_tried_after_a_guard_that_finds_no_row(database):
    guard = FIND_NONE.bind(database.dialect)
    with pytest.raises(Outdated):
        database.commit([guard, *put(database, "a", "a"), guard])


@pytest.mark.parametrize("engine_name", ["sqlite"])
class TestThoseThatWaitTogether:
    def outcomes(self, database, *transactions):
        with ThreadPoolExecutor(len(transactions)) as pool, database.write():
            waiting = [pool.submit(database.commit, each) for each in transactions]
            eventually(lambda: len(database._shared_commits._line) == len(transactions))
        return [type(each.exception()) if each.exception() else each.result() for each in waiting]

    def test_share_a_commit_but_no_failure(self, database):
        outdated = [*put(database, "b"), FIND_NONE.bind(database.dialect)]
        with patch.object(Driver, "run", autospec=True, side_effect=Driver.run) as run:
            found = self.outcomes(
                database, put(database, "a"), outdated, put(database, "c", "c"), put(database, "d")
            )
        assert found == [[[["a"]]], Outdated, IntegrityError, [[["d"]]]]
        assert [call.args[1].sql for call in run.mock_calls].count("COMMIT") == 1
        assert database.fetch(NAMES) == [["a"], ["d"]]

    def test_all_hear_of_a_failure_of_the_database(self, database):
        found = self.outcomes(database, put(database, "a"), [Bound("SELECT * FROM nowhere")])
        assert (found, database.fetch(NAMES)) == ([OperationalError] * 2, [])
