"""Closed tabs, second tabs, lost answers, and a day that closes mid-game."""

import pytest
from playwright.sync_api import expect

from harness.club import puzzle_id, with_digit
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


def drop(route):
    route.abort()


def is_save_of(progress):
    return lambda request: (request.post_data_json or {}).get("progress") == progress


def losing_the_answers_to(board, progress):
    """To every save of it, as a page may repeat one. Leaving this block waits for the first."""

    def lose_the_answer(route):
        if is_save_of(progress)(route.request):
            route.fetch()
            route.abort()
        else:
            route.fallback()

    board.page.route(SAVES, lose_the_answer)
    return board.page.expect_event("requestfailed", is_save_of(progress))


def test_the_home_page_sends_a_solve_that_its_board_could_not(board, ada):
    page = board.page
    page.route(SAVES, drop)
    for cell in board.empty:
        board.enter(cell)
    expect(page.get_by_text("Not sent yet")).to_be_visible()
    home = page.context.new_page()
    home.goto("/")
    expect(home.locator(".slot.solved")).to_contain_text("Mini")
    assert ada.profile.streak.current == 1


def test_two_tabs_keep_each_others_unsent_moves(board, club, ada):
    page, (one, other) = board.page, board.empty[:2]
    page.context.route(SAVES, drop)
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
    cell = board.empty[0]
    entered = with_digit(board.grid, cell, "2")
    with losing_the_answers_to(board, entered):
        board.enter(cell, "2")
    expect(board.page.get_by_text("You are offline.")).to_be_visible()
    assert ada.start("mini").progress == entered

    with board.saved():
        board.press("Delete", "Shift+Digit1")
    assert ada.start("mini").progress == board.shown == board.grid


def test_an_erased_digit_stays_erased_when_an_answer_is_lost(board, ada):
    page, (one, other) = board.page, board.empty[:2]
    first = with_digit(board.grid, one, "1")
    both = with_digit(first, other, "2")
    page.route(SAVES, drop)
    with page.expect_event("requestfailed", is_save_of(first)):
        board.enter(one, "1")
    with losing_the_answers_to(board, both):
        board.enter(other, "2")
    assert ada.start("mini").progress == both

    page.unroute(SAVES, drop)
    with board.saved():
        board.press("Delete")
    assert ada.start("mini").progress == board.shown == first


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
