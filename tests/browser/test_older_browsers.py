"""Chromium, made to lack what an older browser lacks."""

import re

import pytest
from playwright.sync_api import expect

from service.club.core import key_values
from service.club.play import lineups
from tests.support.board import Board
from tests.support.browsing import PHONE

BOT = "https://t.me/puzzleday_bot"
AS_IOS_15_0 = """
  for (const name of ["showModal", "close", "open", "returnValue"])
    delete HTMLDialogElement.prototype[name];
  delete window.HTMLDialogElement;
  delete Array.prototype.at;
  delete AbortSignal.timeout;
  delete HTMLElement.prototype.inert;
  delete HTMLFormElement.prototype.requestSubmit;
  delete SubmitEvent.prototype.submitter;
"""


@pytest.fixture
def lineup():
    return ("mini",)


def lacking(visitor, styles):
    def misspell(route):
        route.fulfill(content_type="text/css", body=re.sub(styles, "unknown", route.fetch().text()))

    visitor.page.route("**/*.css", misspell)
    return visitor


def test_on_ios_15_0_dialogs_ask_and_a_puzzle_is_finished(visit, club, ada):
    phone = visit(PHONE, member=ada, service_workers="block")
    lacking(phone, "dvh|container-type|focus-visible|backdrop").page.add_init_script(AS_IOS_15_0)
    board = Board.open(phone, club, ada.start("mini"))
    page, dialog = phone.page, phone.page.locator("dialog[open]")
    expect(page.locator("#menu-dialog form")).to_have_css("border-radius", "16px")

    board.choose("Give up and show the answer")
    expect(page.get_by_role("dialog", name="Give up?").get_by_text("Cancel")).to_be_focused()
    assert phone.flaws() == []
    board.press("Shift+Tab", "Shift+Tab")
    expect(dialog.locator(":focus")).to_have_count(1)
    board.press("Escape")
    expect(dialog).to_have_count(0)
    expect(board.button("More")).to_be_focused()

    page.locator("#hint").click()
    dialog.click(position={"x": 5, "y": 5})
    expect(dialog).to_have_count(0)
    page.locator("#hint").click()
    board.answer("Take a hint?", "Take a hint")
    expect(page.locator("#penalty")).to_have_text("+01:00")

    for cell in board.empty:
        board.enter(cell)
    expect(board.outcome).to_contain_text("Solved!")


@pytest.mark.parametrize(
    ("scripts", "locale", "told", "other_ways"),
    [
        (True, "en", "too old", "Other ways to play"),
        (False, "zh-TW", "關閉了 JavaScript", "其他玩法"),
    ],
    ids=["too old", "scripts off"],
)
def test_one_that_cannot_play_is_told_so_and_starts_no_clock(
    visit, club, scripts, locale, told, other_ways
):
    key_values.remember(club, key_values.Key.BOT_LINK, BOT)
    phone = visit(PHONE, locale=locale, java_script_enabled=scripts)
    page = (lacking(phone, "aspect-ratio") if scripts else phone).page
    # A browser that is too old cannot read it.
    page.route("**/mini-app.js", lambda route: route.fulfill(content_type="text/javascript"))
    daily = lineups.lineup(club, None, None).slots[0].puzzle
    for path in ("/telegram/app", "/practice", "/time-attack", "/two-players", f"/play/{daily.id}"):
        page.goto(path)
        expect(page.get_by_text(told)).to_be_visible()
        expect(page.locator("#start:enabled:visible")).to_have_count(0)
    page.get_by_role("link", name=other_ways).click()
    expect(page.locator("main")).to_contain_text("iOS 15")
    expect(page.locator(f"a[href='{BOT}?start=today']")).to_be_visible()
    page.locator("a[href='/print']").click()
    expect(page.locator("select[name=level]")).to_be_visible()
