"""The expert's board fits a phone, and can be read by everybody."""

import pytest
from playwright.sync_api import expect

from service.club.play import answers
from tests.browser.test_board_fit import CRAMPED
from tests.support.browsing import PHONE, PHONE_SIZES
from tests.support.expert_board import ExpertBoard, off_the_clock
from tests.support.set_puzzles import CLUELESS, DIAGONAL
from tests.support.variant_boards import SMALL_PHONE

ALL = "123456789"
# The notes that touch a sum or each other. A digit is 0.56 of its size wide, and 0.73 tall.
OVERLAPS = """() => {
  const inkOf = (text) => {
    const { left, right } = text.getBoundingClientRect(), scale = text.getScreenCTM();
    const size = scale.d * parseFloat(getComputedStyle(text).fontSize), trim = size * 0.04;
    const bottom = scale.f + scale.d * text.getAttribute("y");
    return { left: left + trim, right: right - trim, bottom, top: bottom - 0.73 * size };
  };
  const inks = [...document.querySelectorAll(".pencilled text, .cage text")].map(inkOf);
  const meet = (a, b) => a !== b && a.left + 0.5 < b.right && b.left + 0.5 < a.right
    && a.top < b.bottom && b.top < a.bottom;
  return inks.filter((one) => inks.some((other) => meet(one, other))).length;
}"""
PATTERNS = """() => [...document.querySelectorAll(".tint")].map((tint) => {
  tint.style.setProperty("--hue", "128 128 128");
  return getComputedStyle(tint).backgroundImage;
})"""


@pytest.fixture
def lineup():
    return ("mini",)


def crowded(visitor, member, puzzle):
    """With every count of centre notes beside every count of corner notes."""
    attempt = off_the_clock(member, puzzle)
    notes = [
        f"{ALL[:centre]}c{ALL[:corner]}k{corner}"
        for centre in range(1, 10)
        for corner in range(1, 10)
    ]
    answers.save(member.club, member.id, attempt.id, attempt.progress, ",".join(notes))
    return ExpertBoard.of(visitor, member, attempt)


@pytest.mark.parametrize("puzzle", [DIAGONAL, CLUELESS], ids=["plain", "caged"])
def test_no_note_touches_another_or_a_sum_and_the_grid_keeps_its_size(visit, ada, puzzle):
    board = crowded(visit(SMALL_PHONE, member=ada), ada, puzzle)
    page = board.page
    assert page.evaluate(OVERLAPS) == 0
    assert board.cell(0).bounding_box()["width"] > 30
    for width, height in [(320, 568), (640, 360), (1280, 800), *PHONE_SIZES]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#pad")).to_be_in_viewport(ratio=1)
        if (width, height) in PHONE_SIZES:
            assert page.locator("#sudoku").bounding_box()["width"] == width - 24
            assert page.evaluate("document.documentElement.scrollHeight") == height

    page.locator(".pencilled .corner text").last.evaluate("text => text.setAttribute('y', 30)")
    assert page.evaluate(OVERLAPS)


@pytest.mark.parametrize("locale", ["en", "zh-TW"])
def test_with_big_text_no_label_runs_into_another(visit, ada, locale):
    page = ExpertBoard.of(visit(PHONE, member=ada, locale=locale), ada, ada.start("mini")).page
    for size in ("100%", "200%"):
        page.evaluate("size => document.documentElement.style.fontSize = size", size)
        assert page.evaluate(CRAMPED) == [], size


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_mode_has_a_serious_flaw_and_no_two_colours_differ_by_hue_alone(visit, ada, scheme):
    visitor = visit(PHONE, member=ada, color_scheme=scheme)
    board = ExpertBoard.of(visitor, ada, off_the_clock(ada, DIAGONAL))
    for cell, colour in enumerate(ALL):
        board.enter(cell, f"Control+Shift+Digit{colour}", f"Shift+Digit{colour}")
    for keys in (["v"], ["f", "2"], ["c", "h"]):
        board.press(*keys)
        assert visitor.flaws() == [], keys
    assert len(set(board.page.evaluate(PATTERNS))) == len(ALL)
