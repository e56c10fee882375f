"""Variants, played on the board."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from service.club.play import attempts, clocks
from service.puzzles.sudoku.grid import rules_of
from service.puzzles.sudoku.rules import Variant
from service.puzzles.sudoku.wording import RULE_OF
from tests.support.board import KEPT_FOR_OFFLINE
from tests.support.browsing import PHONE
from tests.support.set_puzzles import JIGSAW, set_out
from tests.support.turns import Table
from tests.support.variant_boards import (
    BARE_KILLER,
    CAGED_MINI,
    IN_PIECES,
    ODD,
    WITHOUT_SUM,
    marked,
    open_board,
)

KILLER_RULE = str(RULE_OF[Variant.KILLER])
WORDS = "<b>Normal</b> rules.\n\nLook at r1c1 first. " + "W" * 300 + " And so on." * 140


@pytest.fixture
def lineup():
    return ("mini",)


def test_a_killer_follows_its_cages_through_undo_a_lost_connection_and_a_paste(visit, ada):
    board = open_board(visit(PHONE, member=ada), ada, BARE_KILLER)
    page, strip = board.page, board.page.locator("#combinations")
    sets = strip.locator(".sets span")
    expect(page.locator("#briefing")).to_have_text(KILLER_RULE, use_inner_text=True)

    # r3c3 and r5c5 share only their cage.
    board.enter(40, "Shift+Digit8", "Shift+Digit5")
    expect(page.locator("#briefing")).to_be_hidden()
    board.enter(20)
    assert marked(board, ".peer") == sorted(board.shape.peers[20])
    board.expect_label(40, "empty. Notes: 5. The 25 cage at r3c3, size 5.")
    expect(sets).to_have_text(["12589", "13489", "13678", "14578", "23578", "24568"])
    expect(strip.locator(".sum")).to_have_text("2517 left")

    board.cell(25).click()
    expect(sets).to_have_text(["39", "48", "57"])
    board.enter(61, "9")
    board.enter(25, "b")
    expect(sets).to_have_text(["48", "57"])
    expect(page.locator("#announcer")).to_have_text(
        "The 12 cage at r3c8, size 2. Its cells: r3c8 empty, r4c8 empty. Combinations: 4 8; 5 7."
    )

    page.evaluate(KEPT_FOR_OFFLINE)
    board.visitor.go_offline()
    # What the closing page saves gets past Playwright's switch, so the new one may have to merge.
    board.visitor.forgive("409")
    board.enter(25, "5")
    board.enter(34, "6")
    page.reload()
    board.expect_label(
        34, "6. It clashes with another cell. The 12 cage at r3c8, size 2. Its cage cannot make"
    )
    assert marked(board, ".clash") == [25, 34]
    expect(page.locator(".cage.broken")).to_have_text("12")
    board.cell(34).click()
    expect(strip).to_contain_text("No combination fits.")
    board.press("u")
    expect(page.locator(".clash, .broken")).to_have_count(0)

    page.context.set_offline(False)
    board.choose("Paste a grid")
    page.get_by_role("textbox").fill(board.solution)
    board.button("Fill it in").click()
    expect(page.locator("#verdict")).to_have_text("Solved!")
    expect(strip).to_be_hidden()
    expect(page.locator(".cage")).to_have_count(len(board.shape.cages))


def test_a_setters_rules_come_with_the_grid_and_go_with_it_in_a_pause(visit, club, ada):
    [special] = set_out(club, replace(ODD, rules_text=WORDS))
    visitor = visit(PHONE, member=ada, color_scheme="dark")
    page = visitor.page
    page.goto(f"/play/{special}")
    expect(page.locator("#start-card .notice")).to_have_text(
        [KILLER_RULE, "The marked diagonal also holds every digit once."]
    )
    page.get_by_role("button", name="Start").click()
    page.get_by_role("button", name="Read the setter's rules").click()
    assert page.locator("#setters-words").inner_text() == WORDS
    assert page.locator("#rules-dialog").evaluate("it => it.scrollWidth <= it.clientWidth")
    assert visitor.flaws() == []
    page.keyboard.press("Escape")

    cells, strip = page.get_by_role("gridcell"), page.locator("#combinations")
    for cell, remark in (WITHOUT_SUM[0], "has no sum"), (80, "in no cage"):
        cells.nth(cell).click()
        expect(strip).to_contain_text(remark)
    cells.nth(IN_PIECES[1]).click()
    expect(cells.nth(IN_PIECES[1])).to_have_accessible_name(
        "Row 3, column 7: empty. The 16 cage at r2c6, size 3. The diagonal from r1c9."
    )
    expect(strip).to_have_accessible_name("The 16 cage at r2c6, size 3. Combinations: 1 7 8.")
    assert visitor.flaws() == []

    clocks.take_off_the_clock(club, ada.id, attempts.start(club, ada.id, special).attempt.id)
    page.reload()
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("#resume")).to_be_visible()
    page.keyboard.press("b")
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Rules", exact=True).click()
    expect(page.locator("#rules-dialog")).to_contain_text(KILLER_RULE)
    for secret in ("#lines", "#combinations", "#setters-words"):
        expect(page.locator(secret)).to_be_hidden()
    expect(page.locator("#announcer")).to_be_empty()


def test_a_jigsaw_has_regions_and_no_boxes(visit, ada):
    board = open_board(visit(member=ada), ada, JIGSAW)
    # The 7 of r3c3 is in the first box, but in the second region. The first reaches r1c4.
    board.enter(0, "7")
    assert marked(board, ".clash") == []
    board.enter(19, "9")
    board.enter(3, "9", "b")
    assert marked(board, ".clash") == [3, 19]
    board.expect_label(3, "The region of r1c1.")
    expect(board.page.locator("#announcer")).to_contain_text("r1c1 7, r1c2 6, r1c3 empty, r1c4 9")
    expect(board.page.locator("#combinations")).to_have_count(0)


def test_combinations_can_be_put_away_for_good(visit, ada):
    board = open_board(visit(member=ada), ada, CAGED_MINI)
    strip = board.page.locator("#combinations")
    expect(strip).to_be_visible()
    board.press("m")
    board.page.get_by_role("switch", name="Hide the combinations").check()
    board.page.reload()
    board.enter(3, "b")
    expect(board.page.locator("#announcer")).to_have_text(
        "The 9 cage at r1c4, size 2. Its cells: r1c4 empty, r1c5 empty."
    )
    expect(strip).to_be_hidden()


def test_a_classic_offers_rules_only_if_its_setter_wrote_some(visit, club, ada):
    page = visit(member=ada).page
    page.goto(f"/play/{ada.start('mini').puzzle.id}")
    page.get_by_role("button", name="More").click()
    expect(page.locator("#rules-item, #briefing").filter(visible=True)).to_have_count(0)

    plain = replace(CAGED_MINI, level="mini", grid=CAGED_MINI.grid[:36], rules_text="Enjoy!")
    page.goto(f"/play/{set_out(club, plain)[0]}")
    page.get_by_role("button", name="Start").click()
    page.get_by_role("button", name="Read the setter's rules").click()
    expect(page.locator("#setters-words")).to_have_text("Enjoy!")


def test_two_play_a_killer_on_one_board(visit, ada):
    table = Table.of(ada, "killer-easy")
    rules, [first, second, *_] = rules_of(table.game.grid), table.empty
    visitor = visit(PHONE, member=ada)
    page, cells = visitor.page, visitor.page.get_by_role("gridcell")
    page.goto(f"/two-players/{table.id}")
    expect(page.locator("#messages")).to_contain_text(KILLER_RULE)
    expect(page.locator(".cage text")).to_have_text([str(cage.sum) for cage in rules.cages])
    cells.nth(first).tap()
    page.keyboard.press(table.solution[first])
    expect(page.locator(".placed")).to_have_text(table.solution[first])
    cells.nth(second).tap()
    [cage] = [each for each in rules.cages if second in each.cells]
    its_digits = "".join(sorted(table.solution[cell] for cell in cage.cells))
    expect(page.locator("#combinations")).to_contain_text(its_digits)
    expect(page.locator(".peer")).to_have_count(len(rules.peers[second]))
    assert visitor.flaws() == []
