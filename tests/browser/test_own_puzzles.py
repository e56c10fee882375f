from playwright.sync_api import expect

from service.club.calendar.week_plan import week_plan
from service.club.imports import importing
from tests.support import own_puzzles as given
from tests.support.administering import admin_link
from tests.support.browsing import PHONE
from tests.support.own_puzzles import coming, grids


def test_an_organiser_imports_reorders_and_plans_on_a_phone(visit, club, ada, monkeypatch):
    monkeypatch.setattr(importing, "PUZZLES_A_STEP", 2)
    own, visitor = grids("easy", 10), visit(PHONE, ada)
    page = visitor.page

    def follow(role, name):
        assert visitor.flaws() == []
        page.get_by_role(role, name=name).first.click()

    page.goto(admin_link(club))
    for role, name in [("button", "Open the admin"), ("link", "Organise"), ("link", "Import")]:
        page.get_by_role(role, name=name).first.click()
    expect(page.get_by_label("Title")).to_be_hidden()
    content = "\n".join([*own, given.TWO_SOLUTIONS]).encode()
    file = {"name": "ours.txt", "mimeType": "text/plain", "buffer": content}
    page.get_by_label("A file of Sudokus").set_input_files(file)
    follow("button", "Import")
    expect(page.get_by_text("Line 11: It has at least two solutions")).to_be_visible()
    follow("link", "Waiting puzzles")
    page.locator("summary", has_text="10.").click()
    page.locator("details[open]").get_by_label("Position").fill("1")
    follow("button", "Move")
    expect(page.locator("li:target")).to_contain_text("1. Sat, Jan 16, 2027")
    assert coming(club, "easy", 2) == (own[9], own[0])

    follow("link", "Organise")
    page.get_by_role("link", name="The week's plan").click()
    page.get_by_role("group", name="Saturday").get_by_label("Expert").check()
    follow("button", "Save")
    expect(page.get_by_role("status")).to_be_visible()
    assert week_plan(club).planned == {5: ("mini", "easy", "expert")}
