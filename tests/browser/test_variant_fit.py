"""A Killer can be read on the smallest phone, and nothing moves as its cages are chosen."""

import pytest
from playwright.sync_api import expect

from tests.support.variant_boards import BARE_KILLER, SMALL_PHONE, TOUCHING, open_board

SCREENS = [(320, 568), (360, 640), (390, 844), (640, 360), (1280, 800)]
TWELVE_OF_FIVE, ONE_CELL = 20, 31
CUT_OFF = """strip => {
  const frame = strip.getBoundingClientRect();
  return [...strip.querySelectorAll("span")].map((each) => each.getBoundingClientRect())
    .filter((box) => box.right > frame.right || box.bottom > frame.bottom || box.top < frame.top)
    .length;
}"""


@pytest.fixture
def lineup():
    return ("mini",)


def test_nine_notes_a_sum_and_twelve_combinations_fit(visit, ada):
    board = open_board(visit(SMALL_PHONE, member=ada, locale="zh-TW"), ada, BARE_KILLER)
    page, strip = board.page, board.page.locator("#combinations")
    board.enter(TWELVE_OF_FIVE, *[f"Shift+Digit{digit}" for digit in board.shape.digits])
    assert board.cell(0).bounding_box()["width"] > 32

    def places():
        return [page.locator(each).bounding_box() for each in ("#sudoku", "#pad")]

    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for size in ("200%", "100%"):
            page.evaluate("size => document.documentElement.style.fontSize = size", size)
            board.cell(ONE_CELL).focus()
            before = places()
            board.cell(TWELVE_OF_FIVE).focus()
            expect(strip.locator("span")).to_have_count(12)
            assert (strip.evaluate(CUT_OFF), places()) == (0, before), (width, size)
            assert page.evaluate(TOUCHING, ".notes span") == [], (width, size)
        expect(page.locator("#pad")).to_be_in_viewport(ratio=1)

    page.set_viewport_size(SMALL_PHONE["viewport"])
    for cage in board.shape.cages:
        board.cell(cage.cells[0]).focus()
        assert strip.evaluate(CUT_OFF) == 0, cage

    page.evaluate("document.querySelector('.notes').style.top = '10%'")
    assert page.evaluate(TOUCHING, ".notes span")
