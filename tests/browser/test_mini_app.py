from datetime import timedelta
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from harness.club import Member, puzzle_id
from service.club.play import attempts
from tests.support.browsing import PHONE
from tests.support.chatting import bot_settings


@pytest.fixture
def settings(telegram):
    return bot_settings(telegram)


@pytest.fixture
def cy(telegram):
    return telegram.user("Cy & Co")


def open_app(visitor, club, init_data):
    visitor.page.goto(f"/telegram/app?puzzle={puzzle_id(club)}#tgWebAppData={quote(init_data, '')}")
    return visitor.page


def test_it_opens_on_the_chats_own_attempt_and_clock(visit, club, cy, clock):
    Member(club, "Cy", telegram_id=cy.id).start()
    clock.advance(minutes=7)
    page = open_app(visit(PHONE), club, cy.init_data())
    expect(page.get_by_role("gridcell")).to_have_count(81)
    expect(page.get_by_role("timer")).to_contain_text("07:")
    assert "tgWebAppData" not in page.url


def test_a_guest_is_asked_before_being_replaced(visit, club, cy, ada):
    page = open_app(visit(PHONE, member=ada), club, cy.init_data())
    expect(page.get_by_role("heading", level=1)).to_have_text("Sign in as Cy & Co?")
    page.get_by_role("button", name="Join and sign in").click()
    page.wait_for_url(f"**/play/{puzzle_id(club)}")


@pytest.mark.parametrize(
    ("spoil", "refusal"),
    [
        (lambda user, now: user.init_data().replace(str(user.id), "1"), "from the bot's button"),
        (lambda user, now: "", "from the bot's button"),
        (lambda user, now: user.init_data(now - timedelta(hours=25)), "no longer knows who"),
    ],
    ids=["altered", "missing", "stale"],
)
def test_bad_init_data_signs_nobody_in(visit, club, cy, clock, spoil, refusal):
    visitor = visit(PHONE)
    page = open_app(visitor, club, spoil(cy, clock()))
    expect(page.get_by_text(refusal)).to_be_visible()
    assert page.context.cookies() == []
    visitor.forgive("422"), visitor.forgive("403")


def test_two_accounts_on_one_device_are_each_themselves(visit, club, cy, telegram):
    visitor = visit(PHONE)
    cys = open_app(visitor, club, cy.init_data())
    expect(cys.get_by_role("button", name="Start")).to_be_enabled()
    dis = cys.context.new_page()
    dis.goto(f"/telegram/app#tgWebAppData={quote(telegram.user('Di').init_data(), '')}")
    expect(dis.locator(".who")).to_have_text("Di")
    cys.reload()
    cys.get_by_role("button", name="Start").click()
    expect(cys.get_by_role("gridcell")).to_have_count(81)
    assert attempts.visit(club, Member(club, "Cy", cy.id).id, puzzle_id(club)).attempt
