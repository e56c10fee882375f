"""Closed tabs, second tabs, lost answers, and a day that closes mid-game."""

import pytest
from playwright.sync_api import expect

from harness.club import puzzle_id
from tests.support.board import Board
from tests.support.browsing import PHONE

SAVES = "**/progress"


@pytest.fixture
def board(visit, club, ada):
    # A save is a keepalive request. Once a service worker controls the page, Chromium 150 sends
    # those past Playwright's routes, so the save that a test means to break would succeed.
    visitor = visit(member=ada, service_workers="block")
    yield Board.open(visitor, club, ada.start("mini"))
    visitor.forgive("ERR_FAILED")
    visitor.forgive("409")


def test_the_home_page_sends_a_solve_that_its_board_could_not(board, ada):
    page = board.page
    page.route(SAVES, lambda route: route.abort())
    for cell in board.empty:
        board.enter(cell)
    expect(page.get_by_text("Not sent yet")).to_be_visible()
    home = page.context.new_page()
    home.goto("/")
    expect(home.locator(".slot.solved")).to_contain_text("Mini")
    assert ada.profile.streak.current == 1


def test_two_tabs_keep_each_others_unsent_moves(board, club, ada):
    page, (one, other) = board.page, board.empty[:2]
    page.context.route(SAVES, lambda route: route.abort())
    second = Board(board.visitor, club, ada.start("mini"))
    second.page = page.context.new_page()
    second.page.goto(page.url)
    second.cells = second.page.get_by_role("gridcell")
    expect(second.cells).to_have_count(36)
    board.enter(one, "1")
    second.expect_label(one, ": 1.")
    second.enter(other, "2")
    board.expect_label(other, ": 2.")
    page.reload()
    board.expect_label(one, ": 1.")
    board.expect_label(other, ": 2.")


def test_a_save_whose_answer_was_lost_does_not_undo_a_later_move(board, ada):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    board.page.route(SAVES, lose_the_answer, times=1)
    board.stop_timers()
    board.enter(board.empty[0])
    board.wait_a_second()
    expect(board.page.get_by_text("You are offline.")).to_be_visible()
    assert ada.start("mini").progress != board.grid

    with board.saved():
        board.press("Delete", "Shift+Digit1")
        board.wait_a_second()
    assert ada.start("mini").progress == board.shown == board.grid


def test_an_erased_digit_stays_erased_when_an_answer_is_lost(board, ada):
    page, (one, other) = board.page, board.empty[:2]
    board.stop_timers()
    page.route(SAVES, lambda route: route.abort())
    with page.expect_event("requestfailed"):
        board.enter(one, "1")
        board.wait_a_second()
    page.route(SAVES, lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_event("requestfailed"):
        board.enter(other, "2")
        board.wait_a_second()
    assert ada.start("mini").progress[other] == "2"
    page.unroute(SAVES)
    with board.saved():
        board.press("Delete")
        board.wait_a_second()
    assert (board.shown[other], ada.start("mini").progress[other]) == (".", ".")


def test_a_day_does_not_close_unannounced(board, clock):
    closing, closed = board.page.get_by_text("closes within"), board.page.get_by_text("has closed")
    expect(closing).to_be_hidden()
    clock.set("2027-01-16 23:30")
    board.come_back()
    expect(closing).to_be_visible()
    clock.set("2027-01-17 00:00")
    board.come_back()
    expect(closed).to_be_visible()
    expect(closing).to_be_hidden()


def test_start_on_a_puzzle_that_was_finished_elsewhere_shows_the_result(visit, club, ada):
    page = visit(member=ada).page
    page.goto(f"/play/{puzzle_id(club, 'mini')}")
    ada.solve("mini", 75)
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#outcome")).to_contain_text("1:15")


def test_the_pad_is_there_on_a_small_phone_on_its_side(visit, club, ada):
    sideways = PHONE | {"viewport": {"width": 568, "height": 320}}
    board = Board.open(visit(sideways, member=ada), club, ada.start())
    expect(board.page.locator("#controls")).to_be_in_viewport(ratio=1)
