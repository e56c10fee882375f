import html
import re

import pytest

from harness.club import Member, next_day, open_today
from service.app import create_app


@pytest.fixture
def client(empty_club, settings):
    return create_app(empty_club, settings).test_client()


def names(page):
    return re.findall(r"<bdi>(.*?)</bdi>", page.text)


def test_ready_once_todays_puzzles_exist(client, empty_club):
    assert client.get("/readyz").status_code == 503
    assert "being made" in client.get("/leaderboard").text
    open_today(empty_club)
    assert client.get("/readyz").status_code == 200


def test_every_level_at_a_glance_with_names_as_text_and_no_grid(client, club, ada):
    ada.solve("mini", 75)
    Member(club, "<script>x</script>").solve("easy")
    page = client.get("/leaderboard")
    assert names(page) == ["Ada", "&lt;script&gt;x&lt;/script&gt;"]
    assert "1:15" in page.text
    assert ada.start("mini").grid not in page.text


def test_earlier_days_stay_readable(client, club, ada):
    ada.solve()
    next_day(club)
    today = client.get("/leaderboard")
    assert (names(today), "date=2027-01-15" in today.text) == ([], True)
    assert names(client.get("/leaderboard?date=2027-01-15")) == ["Ada"]
    assert client.get("/leaderboard?date=2027-01-17").status_code == 404
    assert "not a date" in client.get("/leaderboard?date=soon").text


@pytest.mark.parametrize("board", ["1", "week", "all"])
def test_a_long_board_is_paged(client, club, board):
    for number in range(52):
        Member(club, f"P{number}").solve("mini", 60 + number)
    first = client.get(f"/leaderboard/{board}")
    second = client.get(html.unescape(re.search(r'rel="next" href="(.*?)"', first.text)[1]))
    assert (len(names(first)), len({*names(first), *names(second)})) == (50, 52)
