import pytest
from playwright.sync_api import expect

from harness.club import Member, next_day
from service.club.leagues import leagues
from tests.support.administering import admin_link
from tests.support.browsing import PHONE
from tests.support.championships import make, pass_days


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_admin_makes_one_and_no_page_has_a_serious_flaw(visit, club, ada, scheme):
    past, rival = make(club, last=0, title="W" * 60, divisions=2), Member(club, "W" * 32)
    league = leagues.create(club, ada.id, "Friends")
    for seconds in (300, 200, 400):
        ada.solve("easy", seconds), rival.solve("easy", 250), rival.solve("mini")
        next_day(club)
    pass_days(club, 0)
    visitor = visit(PHONE, member=ada, color_scheme=scheme)
    page = visitor.page
    page.request.post(admin_link(club), headers={"Sec-Fetch-Site": "same-origin"})
    page.goto("/admin/championships")
    page.get_by_text("New championship").click()
    page.get_by_label("Title").fill("January")
    page.get_by_label("Best days that count").fill("2")
    assert visitor.flaws() == []
    page.get_by_role("button", name="Make the championship").click()
    page.get_by_role("link", name="January").click()
    expect(page.locator(".played .dropped")).to_have_count(1)
    for path in (
        *(page.url, "/", "/championships", f"/championships/{past}"),
        *(f"/leagues/{league.id}/championships", f"/admin/championships/{past}"),
    ):
        page.goto(path)
        assert visitor.flaws() == [], path
