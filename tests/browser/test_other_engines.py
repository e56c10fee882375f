"""A newcomer plays each kind of puzzle to its end, in Firefox and in WebKit."""

import pytest

from harness.club import solution
from service.club.play import lineups
from service.puzzles.sliding.board import GAP, numbers, side_of
from tests.support import webdriver
from tests.support.board import ARROWS
from tests.support.webdriver import until

TILES_AT_REST = """document.getAnimations().length ? null
  : [...document.querySelectorAll("[role=gridcell]")].map((cell) => {
    const room = cell.getBoundingClientRect();
    const isHere = ({ x, y }) => Math.hypot(x - room.x, y - room.y) < room.width / 4;
    const tiles = [...document.querySelectorAll(".tile")];
    return Number(tiles.find((tile) => isHere(tile.getBoundingClientRect()))?.textContent ?? 0);
  })"""


@pytest.fixture
def lineup():
    return ("easy", "3x3")


@pytest.fixture(params=[webdriver.firefox, webdriver.webkit], ids=["firefox", "webkit"])
def browser(request, site, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as started:
        yield started


def test_a_sudoku_and_a_sliding_puzzle_are_played_to_the_finishing_panel(browser, site, club):
    """In one test, since starting the browser is most of its cost."""
    slots = lineups.lineup(club, None, None).slots
    for slot, solve in zip(slots, (solve_the_sudoku, solve_the_tray), strict=True):
        browser.open(site)
        browser.click(f".slot[href='/play/{slot.puzzle.id}']")
        browser.click("#start:enabled")
        until(lambda: browser.texts("[role=gridcell]"))
        assert browser.texts(".cannot-play") == []
        solve(browser, solution(club, slot.puzzle.id))
        assert until(lambda: browser.texts("#verdict")) == ["Solved!"]
    browser.open(site)
    assert len(until(lambda: browser.texts(".slot.solved"))) == 2


def solve_the_sudoku(browser, digits):
    browser.click("#hint")
    browser.click("#hint-dialog [value=yes]")
    assert until(lambda: "".join(browser.texts("#penalty"))) == "+01:00"
    first, *others = (cell for cell, text in enumerate(browser.texts(".cell")) if not text)
    browser.click(cell_at(first, 9))
    browser.click(f"#pad [value='{digits[first]}']")
    # From here on the expert's board, which a page that wants it from the start imports twice.
    browser.click("#menu")
    browser.click("#expert")
    browser.open(browser.evaluate("location.href"))
    until(lambda: browser.texts("#modes"))
    for cell in others:
        browser.click(cell_at(cell, 9))
        browser.press(digits[cell])


def solve_the_tray(browser, path):
    """By a click and an arrow key in turn. Where a tile is, is read from where it is drawn."""
    for move, tile in enumerate(numbers(path)):
        tiles = until(lambda: browser.evaluate(TILES_AT_REST))
        here, gap = (divmod(tiles.index(each), side_of(tiles)) for each in (tile, GAP))
        if move % 2:
            browser.press(ARROWS[gap[0] - here[0], gap[1] - here[1]])
        else:
            browser.click(cell_at(tiles.index(tile), 3))
        until(lambda moves=move + 1: browser.texts("#moves") == [str(moves)])


def cell_at(cell, side):
    row, column = divmod(cell, side)
    return f"#grid > :nth-child({row + 1}) > :nth-child({column + 1})"
