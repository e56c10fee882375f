import pytest
from playwright.sync_api import expect

from harness.club import do_chores, next_day, puzzle_id
from service.club.admin import day_figures
from service.club.players import players
from tests.support.administering import admin_link, logged
from tests.support.browsing import PHONE


def enter(visitor, club):
    visitor.page.goto(admin_link(club))
    visitor.page.get_by_role("button", name="Open the admin pages").click()
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("Status")
    return visitor.page


def go(page, *links):
    for link in links:
        page.get_by_role("link", name=link, exact=True).first.click()


def act(page, action, **fields):
    page.locator("summary", has_text=action).first.click()
    form = page.locator("details[open] form")
    for label, value in {"Reason": "because", **fields}.items():
        field = form.get_by_label(label)
        field.check() if value is True else field.fill(value)
    form.get_by_role("button").click()
    expect(page.get_by_role("status")).to_be_visible()


def test_an_admins_round_on_a_phone_without_javascript(visit, club, ada, bo):
    ada.solve("easy", 1), bo.solve("easy", 300)
    page = enter(visit(PHONE, java_script_enabled=False), club)
    go(page, "1 result is held as too fast.")
    act(page, "Clear this time")
    assert ada.start().result.rank == 1

    go(page, "Players")
    page.get_by_role("searchbox").fill("bo")
    page.get_by_role("button", name="Find").click()
    expect(page.get_by_role("link", name="Ada")).to_have_count(0)
    page.get_by_role("link", name="Bo (").click()
    act(page, "Rename", **{"New name": "王小明"})
    for action in ("Void this result", "Hide the name", "Stop hiding", "Ban", "Lift the ban"):
        act(page, action)

    go(page, "Dailies")
    act(page, "Excuse a day", Day="2027-01-15")
    go(page, "Easy")
    page.get_by_role("button", name="Show the grid").click()
    expect(page.get_by_role("img", name="A Sudoku grid")).to_be_visible()
    expect(page.get_by_role("link", name="王小明")).to_be_visible()
    act(page, "Regenerate", **{"Go ahead": True})

    go(page, "Figures")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert "王小明,void" in download.value.path().read_text("utf-8-sig")
    go(page, "Log")
    expect(page.get_by_role("listitem").first).to_contain_text("export")
    go(page, "Status")
    page.get_by_role("button", name="End this session").click()
    expect(page.get_by_role("link", name="Leaderboard").first).to_be_visible()
    assert " ".join(action for _, action, _ in logged(club, 12)) == (
        "clear rename void hide unhide ban unban excuse preview regenerate export sign-out"
    )


@pytest.mark.parametrize("color_scheme", ["light", "dark"])
def test_every_page_fits_a_phone_and_a_screen_reader(visit, club, ada, bo, color_scheme):
    players.change(club, ada.id, name="W" * 32)
    bo.solve(), next_day(club), ada.solve("easy", 1), do_chores(day_figures, club)
    visitor = visit(PHONE, color_scheme=color_scheme)
    page = enter(visitor, club)
    for path in (
        "",
        "/days",
        f"/puzzles/{puzzle_id(club)}",
        "/held",
        "/players",
        f"/players/{ada.id}",
        "/figures",
        "/log",
    ):
        page.goto(f"/admin{path}")
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert visitor.flaws() == [], path
