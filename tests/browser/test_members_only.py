from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from harness.club import Member
from service.club.core import key_values
from tests.support.browsing import PHONE
from tests.support.chatting import bot_settings
from tests.support.duelling import challenge
from tests.support.members_only import admit, closed, invited


@pytest.fixture
def club(club):
    key_values.remember(club, key_values.Key.BOT_LINK, "https://t.me/club_bot")
    return closed(club)


@pytest.fixture
def settings(telegram):
    return bot_settings(telegram)


def test_from_the_door_to_the_leaderboard(visit, club, ada):
    admit(club, ada.id)
    ada.solve()
    link, visitor = f"/invite/{invited(club)}", visit(PHONE)
    page = visitor.page
    page.goto("/leaderboard")
    expect(page.get_by_role("heading", level=1)).to_have_text("Members only")
    assert visitor.flaws() == []

    page.goto(link)
    page.get_by_label("Your name").fill("Cy" * 20)
    page.get_by_role("button", name="Join the club").click()
    expect(page.get_by_role("alert")).to_contain_text("at most 32")
    assert visitor.flaws() == []
    page.get_by_label("Your name").fill("Cy")
    page.get_by_role("button", name="Join the club").click()
    page.get_by_role("navigation").get_by_role("link", name="Leaderboard").click()
    expect(page.get_by_role("main")).to_contain_text("Ada")
    page.goto(link)
    expect(page.get_by_role("heading")).to_have_text("You are already a member")
    visitor.forgive("403")
    visitor.forgive("422")


def test_an_earlier_player_comes_back_as_themselves(visit, club, ada):
    page = visit(member=ada).page
    page.goto(f"/invite/{invited(club)}")
    page.get_by_role("button", name="Join the club").click()
    expect(page.get_by_role("link", name="Ada")).to_be_visible()


def test_the_mini_app_signs_in_but_admits_nobody(visit, club, telegram):
    cy, visitor = telegram.user("Cy"), visit(PHONE)
    visitor.page.goto(f"/telegram/app#tgWebAppData={quote(cy.init_data(), '')}")
    expect(visitor.page.get_by_role("main")).to_contain_text("You are signed in as Cy")
    admit(club, Member(club, "Cy", cy.id).id)
    assert visitor.page.reload().ok
    visitor.forgive("403")


def test_members_start_a_duel_a_run_and_a_game_for_two(visit, club, ada, bo):
    admit(club, ada.id), admit(club, bo.id)
    page = visit(PHONE, member=bo).page
    page.goto(f"/challenge/{challenge(ada).secret}")
    page.get_by_role("button", name="Accept").click()
    expect(page.get_by_role("status")).to_contain_text("The duel is on")
    for path in ("/time-attack", "/two-players"):
        page.goto(path)
        page.get_by_role("button", name="Start").click()
        expect(page.get_by_role("gridcell")).to_have_count(36)
