"""The page of a sign-in link, in a browser that has a player already."""

import pytest
from playwright.sync_api import expect

from service.club.account import linking
from service.club.players import players
from tests.support.browsing import PHONE


@pytest.fixture
def link(club, ada):
    return f"/sign-in/{linking.new_link(club, ada.id)}"


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def test_it_names_the_cost_and_asks_again_when_that_has_grown(visit, ada, bo, link):
    bo.start("easy"), bo.start("mini")
    ada.solve("easy", 360)
    visitor = visit(PHONE, member=bo)
    page, losses = visitor.page, visitor.page.get_by_role("listitem")
    page.goto(link)
    expect(losses).to_contain_text(["Ada loses rank 1 and 75 points"])
    assert visitor.flaws() == []
    page.get_by_role("link", name="Not now").click()
    expect(page.locator(".who")).to_have_text("Bo")

    page.goto(link)
    ada.solve("mini", 60)
    visitor.forgive("409")
    press(page, "Join anyway")
    expect(page.get_by_role("alert")).to_contain_text("Something has changed")
    expect(losses).to_have_count(2)
    assert ada.profile.points > 75
    press(page, "Join anyway")
    expect(page.locator(".who")).to_have_text("Ada")
    assert ada.profile.points == 0


def test_a_guest_who_came_since_the_page_was_opened_is_not_left_behind_unasked(
    visit, site, bo, link
):
    visitor = visit(PHONE)
    page = visitor.page
    page.goto(link)
    bo.solve(seconds=360)
    page.context.add_cookies([{"name": "puzzleday", "value": bo.token, "url": site}])
    visitor.forgive("409")
    press(page, "Sign in")
    expect(page.get_by_text("Bo is a guest, and is left behind")).to_be_visible()
    expect(page.get_by_text("Solved: 1 · Points: 75 · Streak: 1")).to_be_visible()
    press(page, "Sign in without joining")
    expect(page.locator(".who")).to_have_text("Ada")
    assert bo.profile.solved == 1


@pytest.mark.parametrize(("choice", "hidden"), [("Show my name", False), ("Hide my name", True)])
def test_a_hidden_guest_is_asked_about_the_name(visit, club, ada, bo, link, choice, hidden):
    players.change(club, bo.id, hidden=True)
    page = visit(PHONE, member=bo).page
    page.goto(link)
    expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    page.get_by_label(choice).check()
    press(page, "Join and sign in")
    expect(page.locator(".who")).to_have_text("Ada")
    assert ada.profile.player.hidden is hidden
