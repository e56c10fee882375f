"""Whole games, from the Start button to the finishing panel."""

import re

from playwright.sync_api import expect

from harness.club import puzzle_id
from service.club.play import attempts
from service.club.players import players
from tests.support.board import Board
from tests.support.browsing import PHONE

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


def guest_of(visitor, club):
    return players.with_token(club, visitor.page.context.cookies()[0]["value"])


def started_board(visitor, club, level):
    expect(visitor.page.get_by_role("grid")).to_be_visible()
    visit = attempts.visit(club, guest_of(visitor, club).id, puzzle_id(club, level))
    return Board(visitor, club, visit.attempt)


def test_a_stranger_plays_by_keyboard_alone(visit, club, clock, bo):
    bo.solve("easy", 400)
    visitor = visit(permissions=["clipboard-read"])
    page = visitor.page
    page.goto(f"/play/{puzzle_id(club)}")
    expect(page.get_by_role("button", name="Start")).to_be_focused()
    page.keyboard.press("Enter")
    board = started_board(visitor, club, "easy")
    clock.advance(seconds=245)

    row, column = divmod(board.empty[0], 9)
    for cell in board.empty:
        down, across = cell // 9 - row, cell % 9 - column
        board.press(*["ArrowDown"] * down, *["ArrowRight"] * across, *["ArrowLeft"] * -across)
        board.press(("Digit", "Numpad")[cell % 2] + board.solution[cell])
        row, column = divmod(cell, 9)

    expect(page.get_by_role("heading", name="Solved!")).to_be_focused()
    expect(board.clock).to_have_text("04:05")
    for news in ("1 of 2", "Faster than 100%", "Speed run"):
        expect(board.outcome).to_contain_text(news)

    board.press("Tab")
    page.keyboard.type("<i>Cy</i>\n")
    expect(board.outcome).to_contain_text("You play as <i>Cy</i> now.")
    assert guest_of(visitor, club).name == "<i>Cy</i>"

    board.press("Enter")
    expect(board.outcome).to_contain_text("Copied.")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared == "puzzleday Easy, Jan 15: 4:05, rank 1 of 2"


def test_a_stranger_plays_by_touch_on_a_small_phone(visit, club, clock):
    visitor = visit(SMALL_PHONE)
    page = visitor.page
    page.goto(f"/play/{puzzle_id(club, 'mini')}")
    page.get_by_role("button", name="Start").tap()
    board = started_board(visitor, club, "mini")
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    clock.advance(seconds=75)

    for cell in board.empty:
        board.cell(cell).tap()
        page.locator(f"#pad [value='{board.solution[cell]}']").tap()

    expect(board.outcome).to_contain_text("1:15")
    page.reload()
    expect(board.outcome).to_contain_text("You are the first on this leaderboard.")
    expect(page.locator("#pad")).to_be_hidden()
    assert board.shown == board.solution


def test_giving_up_asks_first_and_then_shows_the_solution(visit, club, ada):
    board = Board.open(visit(member=ada), club, ada.start("mini"))
    board.choose("Give up and show the answer")
    expect(board.page.get_by_role("dialog")).to_contain_text("does not count for your streak")
    board.answer_by_key()
    assert ada.start("mini").state == "open"

    board.choose("Give up and show the answer")
    board.answer("Give up?", "Show the answer")
    expect(board.page.get_by_role("link", name="Walk-through")).to_be_visible()
    board.expect_label(board.empty[0], "It comes from the solution.")
    board.page.reload()
    expect(board.outcome).to_contain_text("Here is the solution")
    assert board.shown == board.solution


def test_practice_can_colour_entries_and_leads_to_another_game(visit, club):
    visitor = visit(PHONE, reduced_motion="reduce")
    page = visitor.page
    page.goto("/practice")
    page.get_by_role("button", name="Mini").tap()
    expect(page.get_by_role("grid")).to_be_visible()
    first_game = page.url
    visit = attempts.visit(club, guest_of(visitor, club).id, int(first_game.split("/")[-1]))
    board = Board(visitor, club, visit.attempt)
    one, other = board.empty[:2]
    board.enter(one)
    board.enter(other, board.wrong_digit(other))
    expect(page.locator(".right, .wrong")).to_have_count(0)

    board.button("More").tap()
    page.get_by_role("switch", name="Show right and wrong at once").check()
    page.reload()
    visitor.forgive("409")  # The old page's last save may cross the new page's first.
    board.expect_label(one, "It is right.")
    board.expect_label(other, "It is wrong.")

    for cell in board.empty[1:]:
        board.enter(cell)
    expect(board.outcome).to_contain_text("Practice is not ranked.")
    board.button("New game").tap()
    expect(page).not_to_have_url(first_game)
    expect(page).to_have_url(re.compile(r"/play/\d+$"))
