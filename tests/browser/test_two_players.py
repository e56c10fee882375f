"""Two people at one screen."""

import re

from playwright.sync_api import expect

from service.club.players import players
from tests.support.browsing import DESKTOP, PHONE
from tests.support.turns import Table


class Screen:
    def __init__(self, page):
        self.page = page
        self.cells = page.get_by_role("gridcell")
        self.message = page.locator("#message")
        self.to_move = page.locator(".seat[aria-current=true] bdi")
        self.points = page.locator(".seat b")

    def key(self, digit):
        return self.page.locator(f"#pad [value='{digit}']")

    def tap(self, cell, digit):
        self.cells.nth(cell).tap()
        self.key(digit).tap()


def test_a_guest_plays_a_whole_game_and_a_rematch_on_a_phone(visit, club):
    visitor = visit(PHONE, reduced_motion="reduce")
    page, screen = visitor.page, Screen(visitor.page)
    page.goto("/two-players")
    assert visitor.flaws() == []
    page.get_by_label("Player 1").fill("<b>Ada</b>")
    page.get_by_role("button", name="Start").tap()
    expect(screen.message).to_contain_text("<b>Ada</b> starts.")
    guest = players.with_token(club, page.context.cookies()[0]["value"])
    table = Table(club, guest.id, int(page.url.rpartition("/")[2]))

    first = table.empty[0]
    screen.cells.nth(first).tap()
    screen.key(table.wrong(first)).dblclick()
    expect(screen.to_move).to_have_text("Player 2")
    expect(screen.cells.nth(first)).to_have_accessible_name(re.compile("empty. Tried and wrong"))
    page.reload()
    expect(screen.message).to_contain_text("Over to Player 2.")
    assert len(table.game.position.moves) == 1
    assert table.solution not in page.content()

    for cell in table.empty:
        screen.tap(cell, table.right(cell))
        expect(screen.cells.nth(cell)).to_have_class(re.compile("placed"))
    expect(screen.cells.nth(first)).to_have_accessible_description("Placed by Player 2.")
    end = table.game.position
    least, most = sorted(map(end.points, (0, 1)))
    expect(screen.points).to_have_text([str(end.points(0)), str(end.points(1))])
    verdict = f"{table.game.names[end.winner]} wins, {most} to {least}!"
    expect(page.get_by_role("heading", name=verdict)).to_be_focused()
    assert visitor.flaws() == []

    page.get_by_role("button", name="Rematch").tap()
    expect(screen.message).to_contain_text("Player 2 starts.")


def test_it_continues_by_keyboard_in_the_dark(visit, ada):
    table = Table.of(ada, "easy", ("Ada", "Bo"))
    visitor = visit(DESKTOP, member=ada, color_scheme="dark", reduced_motion="reduce")
    page, screen = visitor.page, Screen(visitor.page)
    page.goto("/two-players")
    page.get_by_role("link", name="Continue").press("Enter")
    first, second, *_ = table.empty
    expect(screen.cells.nth(first)).to_be_focused()
    page.keyboard.press(str(table.right(first)))
    expect(screen.message).to_contain_text("a point for Ada")
    for key in ["ArrowRight"] * ((second - first) % 9) + ["ArrowDown"] * (second // 9 - first // 9):
        page.keyboard.press(key)
    page.keyboard.press(str(table.wrong(second)))
    expect(screen.message).to_contain_text(f"row {second // 9 + 1}, column {second % 9 + 1}")
    assert visitor.flaws() == []


def test_a_move_whose_answer_was_lost_counts_once_and_a_stale_page_catches_up(visit, ada):
    table = Table.of(ada)
    visitor = visit(PHONE, member=ada)
    page, screen = visitor.page, Screen(visitor.page)
    page.goto(f"/two-players/{table.id}")
    first, second, third, *_ = table.empty

    page.route("**/moves", lambda route: (table.place(first), route.abort()), times=1)
    screen.tap(first, table.right(first))
    expect(screen.message).to_contain_text("out of reach")
    screen.tap(first, table.right(first))
    expect(screen.points).to_have_text(["1", "0"])

    table.place(second)
    screen.tap(third, table.right(third))
    expect(screen.message).to_contain_text("moved on")
    expect(screen.cells.nth(second)).to_have_text(table.solution[second])
    assert len(table.game.position.moves) == 2
    visitor.forgive("ERR_FAILED")
    visitor.forgive("409")
