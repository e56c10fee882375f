from datetime import date

import pytest

from harness.club import Member, run_scheduler
from service.club.account import linking
from service.club.core import admin_log
from tests.support.chatting import grid_in, labels, press, solved


def test_the_menu_is_short_and_help_lists_the_rest(ada, telegram):
    text = ada.ask("/help").text
    menu = telegram.commands["default", ""]
    assert (next(iter(menu)), len(menu)) == ("today", 15)
    assert [name for name in (*menu, "play", "name", "timezone") if f"/{name}" not in text] == []


@pytest.mark.parametrize(
    ("sent", "reply"),
    [
        ("what now", "no puzzle under way"),
        ("/hint", "no puzzle under way"),
        ("/dance", "/help"),
        ("/", "/help"),
        ("/TODAY@any_bot", "Puzzles for Fri, Jan 15"),
        ("/play", "Puzzles for"),
        ("/play fiendish", "no such level"),
        ("/play hard", "no Hard puzzle"),
        ("/play easy tomorrow", "still to come"),
        ("/top 2027-13-01", "not a date"),
        ("/name " + "x" * 40, "at most 32"),
        ("/subscribe 25:00", "not a time"),
        ("/subscribe mini easy", "one level"),
        ("/timezone Atlantis", "unknown"),
    ],
)
def test_every_message_gets_a_useful_answer(ada, sent, reply):
    assert reply in ada.ask(sent).text


def test_a_photo_gets_an_answer_too(ada):
    ada.send_photo()
    assert "only read text" in ada.receive().text


def test_a_name_stays_text_everywhere(ada, clock):
    name = "<b>_a_ & {b}"
    assert name in ada.ask(f"/name {name}").text
    grid = ada.ask("/play mini")
    clock.advance(seconds=61)
    ada.ask(solved(grid))
    assert name in ada.ask("/top").text
    profile = ada.ask("/me").text
    assert [
        part for part in (name, "1 day", "Mini · 1:01", "First win") if part not in profile
    ] == []


def test_top_keeps_the_players_own_row_in_sight(ada, club, clock):
    for number in range(5):
        Member(club, f"P{number}").solve("mini", 60 + number)
    grid = ada.ask("/play mini")
    clock.advance(seconds=99)
    rows = press(ada, ada.ask(solved(grid)), "Leaderboard").text.splitlines()[3:]
    assert [row.split()[0] for row in rows] == ["🥇", "🥈", "🥉", "6."]


@pytest.mark.parametrize(
    ("public_url", "linked"), [("https://puzzles.example", True), ("http://localhost:8000", False)]
)
def test_no_link_is_sent_that_telegram_would_refuse(ada, linked):
    assert ("🌐 Full leaderboard" in labels(ada.ask("/top"))) is linked


def test_only_an_admin_regenerates(ada, admin, club):
    run_scheduler(club)
    assert f"add your id, {ada.id}" in ada.ask("/regenerate tomorrow easy").text
    assert "a day and a level" in admin.ask("/regenerate easy").text
    assert "Regenerated" in admin.ask("/regenerate tomorrow easy").text
    assert [action.admin for action in admin_log.page(club, size=9).entries] == [
        f"telegram:{admin.id}"
    ]


@pytest.mark.parametrize("options", ["force it leaked", "—force --reason it leaked"])
def test_a_forced_regeneration_tells_the_players(ada, admin, club, options):
    old_card = admin.ask("/today")
    old = ada.ask("/play easy")
    assert "1 player has started" in admin.ask("/regenerate today easy").text
    assert "Regenerated" in admin.ask(f"/regenerate today easy {options}").text
    assert admin_log.page(club, size=1).entries[0].reason == "it leaked"
    notice = ada.receive()
    assert grid_in(ada.ask("/play easy")) == grid_in(old)
    assert "⏳ Finish the old Easy" in labels(ada.ask("/today"))
    new = press(ada, notice, "Start the new one")
    assert grid_in(press(admin, old_card, "Easy")) == grid_in(new) != grid_in(old)
    assert "Solved" in ada.ask(solved(old)).text


def test_mending_a_typo_does_not_regenerate_again(admin, club):
    sent = admin.send("/regenerate today easy force lekaed")
    admin.receive()
    admin.edit(sent, "/regenerate today easy force leaked")
    assert "acted on already" in admin.receive().text
    assert len(admin_log.page(club, size=9).entries) == 1


@pytest.mark.parametrize("command", ["/web", "/start web"])
def test_web_gives_a_sign_in_link(ada, club, command):
    site, _, secret = ada.ask(command).buttons[0].url.partition("/sign-in/")
    assert site == "https://puzzles.example"
    assert linking.read_link(club, secret, None).player.name == "Ada"


def test_practice(ada):
    first = press(ada, ada.ask("/practice"), "Mini")
    result = ada.ask(solved(first))
    assert "Practice is not ranked" in result.text
    assert grid_in(press(ada, result, "Another")) != grid_in(first)


def test_editing_an_old_command_does_not_run_it_again(ada, clock):
    sent = ada.send("/name Old")
    ada.receive()
    ada.ask("/name New")
    clock.advance(hours=1)
    ada.edit(sent, "/name Old!")
    assert ada.ask("/me").text.startswith("New")


def test_top_leads_on_to_the_longer_boards(ada, clock):
    grid = ada.ask("/play mini")
    clock.advance(seconds=480)
    ada.ask(solved(grid))
    week = press(ada, ada.ask("/top"), "Week").text
    assert ("Jan 11 – Jan 17" in week, "30 points" in week) == (True, True)
    assert "1 day" in ada.ask("/top Streaks").text


@pytest.mark.parametrize(
    ("asked", "span", "scored"),
    [
        ("january", "Jan 1 – Jan 31", True),
        ("Jan 2027", "Jan 1 – Jan 31", True),
        ("2027-01", "Jan 1 – Jan 31", True),
        ("1/2027", "Jan 1 – Jan 31", True),
        ("1月", "Jan 1 – Jan 31", True),
        ("2027年一月", "Jan 1 – Jan 31", True),
        ("last month", "Jan 1 – Jan 31", True),
        ("上个月", "Jan 1 – Jan 31", True),
        ("this month", "Feb 1 – Feb 28", False),
        ("月榜", "Feb 1 – Feb 28", False),
        ("dec", "Dec 1 – Dec 31", False),
        ("last week", "Jan 25 – Jan 31", False),
    ],
)
def test_top_takes_a_month_or_a_week(ada, club, clock, asked, span, scored):
    Member(club, "Bob").solve("mini", 480)
    clock.advance(days=18)
    board = ada.ask(f"/top {asked}")
    assert (f"{span}, 202" in board.text, "30 points" in board.text) == (True, scored)
    linked = date.fromisoformat(board.buttons[-1].url.partition("?date=")[2])
    assert span.startswith(f"{linked:%b} {linked.day} ")


@pytest.mark.parametrize(("public_url", "warned"), [(None, True), ("https://a.example", False)])
def test_web_says_when_its_link_opens_only_on_the_server(ada, warned):
    answer = ada.ask("/web")
    assert ("only on the server's own machine" in answer.text) is warned
    assert "/sign-in/" in answer.buttons[0].url
