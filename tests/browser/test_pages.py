import pytest
from playwright.sync_api import expect

from harness.club import Member, next_day, puzzle_id
from tests.support.browsing import DESKTOP, PHONE


@pytest.mark.parametrize(
    ("device", "scheme"), [(PHONE, "light"), (PHONE, "dark"), (DESKTOP, "light")]
)
def test_no_page_has_a_serious_flaw(visit, club, ada, device, scheme):
    ada.solve("mini")
    next_day(club)
    next_day(club)
    for member, seconds in ((Member(club, "W" * 32), 50), (Member(club, "سارة"), 1), (ada, 90)):
        member.solve("mini", seconds)
    ada.start()
    visitor = visit(device, member=ada, color_scheme=scheme)
    board = f"/leaderboard/{puzzle_id(club, 'mini')}"
    for path in ("/", "/leaderboard", board, "/leaderboard/week", "/me", "/settings", "/nowhere"):
        visitor.page.goto(path)
        assert visitor.flaws() == [], path
    visitor.forgive("404")


def test_the_viewers_row_is_in_sight_without_javascript(visit, club, ada):
    for number in range(55):
        Member(club, f"P{number}").solve("mini", 60 + number)
    ada.solve("mini", 200)
    page = visit(PHONE, member=ada, java_script_enabled=False).page
    page.goto(f"/leaderboard/{puzzle_id(club, 'mini')}")
    expect(page.get_by_role("rowheader", name="Ada")).to_be_in_viewport()
    expect(page.locator(".mine .rank")).to_have_text("56")


def test_a_board_refreshes_by_itself(visit, ada):
    page = visit().page
    page.clock.install()
    page.goto("/leaderboard")
    ada.solve("mini")
    page.clock.run_for(15_000)
    expect(page.get_by_role("rowheader")).to_have_text("Ada")


def test_it_can_be_installed(visit):
    page = visit().page
    page.goto("/")
    parsed = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = page.request.get(parsed["url"]).json()
    assert (parsed["errors"], manifest["display"]) == ([], "standalone")
    assert {page.request.get(icon["src"]).status for icon in manifest["icons"]} == {200}
