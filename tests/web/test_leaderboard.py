import html
import re

import pytest

from harness.club import Member, next_day, open_today
from service.app import create_app
from service.web import leaderboard, time_attack
from tests.support import attacking


@pytest.fixture
def client(empty_club, settings):
    return create_app(empty_club, settings).test_client()


def names(page):
    return re.findall(r"<bdi>(.*?)</bdi>", page.text)


def next_page(client, page):
    return client.get(html.unescape(re.search(r'rel="next" href="(.*?)"', page.text)[1]))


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
    second = next_page(client, first)
    assert (len(names(first)), len({*names(first), *names(second)})) == (50, 52)


@pytest.mark.parametrize("board", ["1", "week", "time-attack"])
def test_the_viewers_row_stands_on_its_own_side_of_the_page(client, club, monkeypatch, board):
    for module in (leaderboard, time_attack):
        monkeypatch.setattr(module, "ROWS_A_PAGE", 1)
    members = [Member(club, name) for name in "ABC"]
    for seconds, member in zip((30, 90, 200), members, strict=True):
        member.solve("mini", seconds), attacking.play(member, seconds)
    first = client.get("/time-attack/best" if board == "time-attack" else f"/leaderboard/{board}")
    for member, rows in zip(members, ("AB", "B", "BC"), strict=True):
        client.set_cookie("puzzleday", member.token)
        assert names(next_page(client, first))[1:] == list(rows)


@pytest.mark.parametrize("seconds", [90, 1])
def test_the_viewers_row_stands_above_a_page_of_slower_held_ones(
    client, club, monkeypatch, seconds
):
    monkeypatch.setattr(leaderboard, "ROWS_A_PAGE", 1)
    ada = Member(club, "Ada")
    ada.solve("mini", seconds), Member(club, "Bo").solve("mini", 2)
    client.set_cookie("puzzleday", ada.token)
    assert names(next_page(client, client.get("/leaderboard/1")))[1:] == ["Ada", "Bo"]


def test_the_boards_that_nobody_is_on_share_one_card(client, club, ada):
    def cards():
        page = client.get("/leaderboard").text
        return page.count('class="card '), page.count('href="/play/')

    assert cards() == (1, 2)
    ada.solve("mini")
    assert cards() == (2, 1)
