import pytest

from tests.upgrade.recorded import differences

THEN = {"me": {"rank": 1}, "entries": [{"name": "Ada"}]}


def test_a_key_may_be_added_at_any_depth():
    now = {"me": {"rank": 1, "of": 2}, "entries": [{"name": "Ada", "id": 1}], "total": 1}
    assert list(differences(THEN, now)) == []


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ({"me": {}}, ".me.rank is gone"),
        ({"me": {"rank": True}}, ".me.rank was 1, and is True"),
        ({"me": None}, ".me was {'rank': 1}, and is None"),
        ({"entries": [{"name": "Bo"}]}, ".entries[0].name was 'Ada', and is 'Bo'"),
        ({"entries": [{"name": "Ada"}] * 2}, ".entries had 1 items, and has 2"),
    ],
)
def test_any_other_change_is_found(change, found):
    assert list(differences(THEN, THEN | change)) == [found]
