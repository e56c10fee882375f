"""A club's own name on a small phone, and its admin's pages for it."""

import pytest
from apiflask import APIFlask
from playwright.sync_api import expect
from werkzeug.exceptions import ServiceUnavailable

from service.club.admin import club_name
from service.club.leagues import groups
from tests.support.administering import admin_link
from tests.support.board import KEPT_FOR_OFFLINE, Board
from tests.support.browsing import PHONE
from tests.support.club_names import AWKWARD_NAMES

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 640}}


@pytest.fixture
def admin(visit, club, ada):
    visitor = visit(SMALL_PHONE, member=ada)
    visitor.page.goto(admin_link(club))
    visitor.page.locator("main button").click()
    visitor.page.wait_for_url("**/admin*")
    return visitor


def test_any_name_fits_and_takes_no_room_from_the_board(visit, club, ada):
    visitor, board = visit(SMALL_PHONE, member=ada), f"/play/{ada.start().puzzle.id}"
    page = visitor.page
    page.goto(board)
    usual_bar = page.locator(".bar").bounding_box()
    for name in AWKWARD_NAMES.values():
        club_name.change(club, "root", name, name * 2)
        page.goto("/")
        expect(page.locator(".brand")).to_have_text(name)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        page.goto(board)
        expect(page.locator(".small-brand")).to_have_text(name)
        assert page.locator(".bar").bounding_box() == usual_bar
    assert visitor.flaws() == []


def test_a_board_keeps_the_name_while_the_site_is_down(visit, club, ada, monkeypatch):
    club_name.change(club, "root", "Owls")
    board = Board.open(visit(member=ada), club, ada.start("mini"))
    board.visitor.forgive("503")
    board.page.evaluate(KEPT_FOR_OFFLINE)
    monkeypatch.setattr(APIFlask, "__call__", ServiceUnavailable())
    board.page.reload()
    expect(board.page.locator(".small-brand")).to_have_text("Owls")


def test_an_admin_names_the_club_and_announces_it(admin, club):
    groups.register(club, -1, "Class 4", None)
    page = admin.page
    page.goto("/admin/club")
    page.get_by_label("The club's name").fill("Night Owls")
    page.get_by_role("button", name="Save").click()
    expect(page).to_have_title("Name and welcome · Night Owls")
    assert admin.flaws() == []

    page.goto("/admin/announcements")
    page.get_by_label("What to say").fill("A new name!\n\n" + "W" * 80)
    page.get_by_label("Who gets it?").select_option(label="Class 4")
    page.get_by_role("button", name="Preview").click()
    assert page.locator(".as-typed").inner_text() == "A new name!\n\n" + "W" * 80
    assert admin.flaws() == []
    page.get_by_role("button", name="Send to 1 chat").click()
    expect(page.get_by_text("Delivered to 0 of 1 chat.")).to_be_visible()
    assert admin.flaws() == []
