from zipfile import ZipFile

from playwright.sync_api import expect

from tests.support.administering import admin_link
from tests.support.browsing import PHONE
from tests.support.rating import close_today


def admin_at(visitor, club, path):
    visitor.page.goto(admin_link(club))
    visitor.page.get_by_role("button", name="Open the admin pages").click()
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("Status")
    visitor.page.goto(path)
    return visitor.page


def test_a_holiday_is_mended_excused_seen_by_players_and_ended(visit, club):
    admin = visit(PHONE)
    admin.forgive("422")
    page = admin_at(admin, club, "/admin/holidays")
    page.get_by_label("First day").fill("2027-01-15")
    page.get_by_label("Last day").fill("2028-01-31")
    page.get_by_label("Reason").fill("<i>snow</i>")
    page.get_by_role("button", name="Excuse").click()
    expect(page.get_by_role("alert")).to_contain_text("at most 120")
    page.get_by_label("Last day").fill("2027-01-31")
    page.get_by_role("button", name="Excuse").click()
    expect(page.get_by_role("listitem")).to_contain_text("17 days · <i>snow</i>")
    assert admin.flaws() == []
    page.get_by_role("button", name="End it today").click()
    expect(page.get_by_role("listitem")).to_contain_text("1 day ·")
    page.goto("/")
    expect(page.get_by_text("This day is excused")).to_be_visible()


def test_the_workbook_is_downloaded_for_the_days_chosen(visit, club, ada):
    ada.solve()
    page = admin_at(visit(PHONE), club, "/admin/figures")
    page.get_by_label("First day").fill("2027-01-15")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download XLSX").click()
    assert download.value.suggested_filename == "puzzleday-results.xlsx"
    assert b">Ada<" in ZipFile(download.value.path()).read("xl/worksheets/sheet1.xml")


def test_the_rating_appears_with_the_first_and_not_before(visit, club, ada, bo):
    visitor = visit(PHONE, member=ada)
    page = visitor.page
    ada.solve("easy", 100), bo.solve("easy", 400)
    for path in ("/me", "/leaderboard", "/leaderboard/week"):
        page.goto(path)
        expect(page.get_by_role("link", name="rating")).to_have_count(0)
    close_today(club)
    page.goto("/leaderboard")
    page.get_by_role("link", name="Rating").click()
    expect(page.get_by_role("row", name="Ada")).to_contain_text("1700 provisional")
    tabs = page.locator(".levels a").all()
    assert (len(tabs), len({tab.bounding_box()["y"] for tab in tabs})) == (6, 1)
    assert visitor.flaws() == []
    page.goto("/me")
    expect(page.get_by_role("link", name="Your rating: 1700")).to_be_visible()
