"""One club from both sides: the real bot over HTTP, and the pages in a browser."""

import re

import pytest
from playwright.sync_api import expect

from harness.club import puzzle_id
from service.club.play import attempts
from service.club.players import players
from tests.support.board import Board
from tests.support.browsing import PHONE
from tests.support.chatting import bot_settings, grid_in, press, running_bot, solved


@pytest.fixture
def cy(telegram, club, site):
    with running_bot(club, bot_settings(telegram, public_url=site)):
        yield telegram.user("Cy")
    assert telegram.refusals == []


def link_in(message, site):
    return re.search(rf"{site}/\S+", message.text)[0]


def click(page, name, role="button"):
    target = page.get_by_role(role, name=name, exact=True)
    target.wait_for()
    page.wait_for_load_state()  # Or the click may come before the page's script.
    target.click()


def start_board(visitor, club):
    page = visitor.page
    click(page, "Start")
    expect(page.get_by_role("timer")).to_be_visible()
    [token] = (each["value"] for each in page.context.cookies() if each["name"] == "puzzleday")
    player, puzzle = players.with_token(club, token), int(page.url.rpartition("/")[2])
    return Board(visitor, club, attempts.visit(club, player.id, puzzle).attempt)


def test_a_duel_between_the_chat_and_the_web(visit, site, club, clock, cy):
    card = press(cy, cy.ask("/duel"), "Mini")
    rival = visit(PHONE)
    rival.page.goto(link_in(cy.receive(), site))
    expect(rival.page.get_by_role("heading", level=1)).to_have_text("Cy challenges you to a duel")
    rival.page.get_by_label("Your name").fill("Di")
    click(rival.page, "Accept")
    assert "Di" in cy.receive().text

    click(rival.page, "Go to the puzzle", "link")
    board, grid = start_board(rival, club), press(cy, card, "Start")
    assert board.shown == grid_in(grid)
    clock.advance(seconds=65)
    assert "Solved in 1:05" in cy.ask(solved(grid)).text
    clock.advance(seconds=10)
    board.finish()
    expect(board.outcome).to_contain_text("You lost this one")
    verdict = cy.receive().text
    assert [news for news in ("You won!", "1:05", "1:15") if news not in verdict] == []


def test_web_joins_a_guest_to_the_telegram_player(visit, site, club, clock, cy):
    guest = visit(PHONE)
    page = guest.page
    page.goto(f"/play/{puzzle_id(club, 'mini')}")
    board = start_board(guest, club)
    clock.advance(seconds=120)
    board.finish()
    for level in ("mini", "easy"):
        grid = cy.ask(f"/play {level}")
        clock.advance(seconds=360)
        cy.ask(solved(grid))

    page.goto("/sign-in?next=/me")
    page.goto(link_in(cy.ask("/web"), site))
    expect(page.get_by_role("listitem")).to_contain_text(["Cy loses rank 2 and 31 points"])
    click(page, "Join anyway")
    page.wait_for_url("**/me")
    expect(page.locator(".who")).to_have_text("Cy")
    me = page.request.get("/api/v1/me").json()
    assert (me["solved"], me["points"]) == (2, 38 + 75)
    assert "Solved: 2 · Points: 113" in cy.ask("/me").text
