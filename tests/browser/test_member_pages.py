import pytest
from playwright.sync_api import expect

from harness.club import puzzle_id
from service.club.leagues import groups
from tests.browser.test_admin import act, enter, go
from tests.support.browsing import PHONE
from tests.support.members_only import closed


@pytest.fixture
def club(club):
    return closed(club)


def test_a_teacher_invites_approves_and_removes_on_a_phone(visit, club):
    groups.register(club, -5, "4B", None)
    teacher, pupil = visit(PHONE), visit(PHONE)
    page = enter(teacher, club)
    go(page, "Members", "Groups")
    assert teacher.flaws() == []
    go(page, "Invitations")
    page.get_by_label("How many people").fill("30")
    page.get_by_label("waits for an admin's approval").check()
    page.get_by_role("button", name="Make the link").click()
    page.get_by_text("Show a QR code").click()
    assert teacher.flaws() == []

    pupil.page.goto(page.get_by_role("textbox", name="On the web").input_value())
    pupil.page.get_by_label("Your name").fill("Cy")
    pupil.page.get_by_role("button", name="Ask to join").click()
    expect(pupil.page.get_by_role("heading")).to_have_text("Waiting for approval")
    assert pupil.flaws() == []

    go(page, "People")
    assert teacher.flaws() == []
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("status")).to_have_text("Approved.")
    pupil.page.evaluate("dispatchEvent(new Event('outdated'))")
    expect(pupil.page.get_by_role("heading")).to_have_text("You are in")

    page.get_by_role("link", name="Cy").click()
    act(page, "Remove from the club")
    assert teacher.flaws() == []
    pupil.forgive("403")
    go(pupil.page, "Today's puzzles")
    expect(pupil.page.get_by_role("main")).to_contain_text("has removed you")


def test_an_admin_by_link_starts_a_puzzle(visit, club):
    page = enter(visit(PHONE), club)
    page.goto(f"/play/{puzzle_id(club, 'mini')}")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("gridcell")).to_have_count(36)
