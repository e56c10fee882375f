"""No move is lost to a reload, a lost connection or a second device."""

import re

import pytest
from apiflask import APIFlask
from playwright.sync_api import expect
from werkzeug.exceptions import ServiceUnavailable

from harness.club import with_digit
from service.club.admin import regenerate
from tests.support.board import KEPT_FOR_OFFLINE, Board
from tests.support.browsing import PHONE


@pytest.fixture
def board(visit, club, ada):
    return Board.open(visit(member=ada), club, ada.start("mini"))


def test_another_device_finds_the_digits_the_notes_and_the_time(board, visit, club, clock, ada):
    one, other = board.empty[:2]
    with board.saved():
        board.enter(one)
    with board.saved():
        board.enter(other, "Shift+Digit3")
    clock.advance(minutes=7)

    phone = Board.open(visit(PHONE, member=ada), club, ada.start("mini"))
    assert phone.shown == with_digit(board.grid, one, board.solution[one])
    phone.expect_label(other, "Notes: 3.")
    expect(phone.clock).to_contain_text("07:")


def test_moves_made_offline_survive_a_reload_and_are_sent_later(board, ada, monkeypatch):
    page, cell = board.page, board.empty[0]
    page.evaluate(KEPT_FOR_OFFLINE)
    page.context.set_offline(True)
    # What a worker or a closing page sends gets past Playwright's switch.
    monkeypatch.setattr(APIFlask, "__call__", ServiceUnavailable())
    board.enter(cell)
    expect(page.get_by_text("You are offline.")).to_be_visible()

    page.reload()
    expect(page.get_by_text("You are offline.")).to_be_visible()
    assert board.shown == with_digit(board.grid, cell, board.solution[cell])
    assert ada.start("mini").progress == board.grid

    with board.saved():
        monkeypatch.undo()
        page.context.set_offline(False)
    expect(page.get_by_text("You are offline.")).to_be_hidden()
    assert ada.start("mini").progress == board.shown
    board.visitor.forgive("ERR_INTERNET_DISCONNECTED")
    board.visitor.forgive("503")


def test_moves_from_two_places_are_merged_and_undo_takes_back_only_ones_own(board, ada):
    here, there = board.empty[:2]
    from_chat = with_digit(board.grid, there, "2")
    ada.send(ada.start("mini"), from_chat)
    with board.saved():
        board.enter(here, "1")
    board.expect_label(there, ": 2.")
    assert ada.start("mini").progress == with_digit(from_chat, here, "1")

    board.press("u")
    assert board.shown == from_chat
    board.visitor.forgive("409")


def test_coming_back_shows_what_happened_meanwhile(board, club, clock, ada):
    attempt, cell = ada.start("mini"), board.empty[0]
    ada.send(attempt, with_digit(board.grid, cell, "4"))
    regenerate.regenerate(club, attempt.puzzle.id, "admin", force=True, reason="A test.")
    clock.advance(hours=1, minutes=2)
    board.come_back()
    board.expect_label(cell, ": 4.")
    expect(board.clock).to_contain_text("1:02:")
    expect(board.page.get_by_role("link", name="Play the new one")).to_be_visible()

    ada.finish(attempt)
    board.come_back()
    expect(board.outcome).to_contain_text("Solved!")


def test_the_clock_is_the_servers_whatever_the_device_says(visit, club, clock, ada):
    attempt, visitor = ada.start("mini"), visit(member=ada)
    visitor.page.clock.install(time="1999-01-01")
    clock.advance(minutes=3)
    board = Board.open(visitor, club, attempt)
    expect(board.clock).to_contain_text("03:")

    clock.advance(minutes=20)
    visitor.page.clock.set_system_time("2040-01-01")
    expect(board.clock).to_have_text(re.compile(r"^23:\d\d$"))
