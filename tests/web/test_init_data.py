"""What Telegram's `initData` is good for, and for how long."""

import pytest

from demo.botapi import BotApi
from harness.club import ADMIN_ID, Member, count
from service.club.account import personal_data
from service.club.players.tables import PlayerRow, SignInLinkRow, TokenRow
from tests.support.chatting import bot_settings

OWN_PAGE = {"Sec-Fetch-Site": "same-origin"}


@pytest.fixture
def telegram(clock):
    with BotApi(clock=clock) as server:
        yield server


@pytest.fixture
def settings(telegram):
    return bot_settings(telegram, admin_telegram_ids={ADMIN_ID})


@pytest.fixture
def cy(telegram, club):
    return Member(club, "Cy", ADMIN_ID)


@pytest.fixture
def init_data(telegram, cy):
    return telegram.user("Cy", id=ADMIN_ID).init_data()


def send(client, path, init_data, **fields):
    """Werkzeug's client would follow a 307 with an empty body."""
    answer = client.post(path, data={"init_data": init_data, **fields}, headers=OWN_PAGE)
    return send(client, answer.location, init_data) if answer.status_code == 307 else answer


def enter(client, init_data):
    return send(client, "/telegram/app", init_data)


def me(client, init_data):
    return client.get("/api/v1/me", headers={"Telegram-Init-Data": init_data})


def test_once_it_is_old_it_plays_but_leads_to_no_key(client, club, clock, cy, init_data):
    clock.advance(minutes=11)
    assert ">Cy<" in enter(client, init_data).text
    assert me(client, init_data).json["name"] == "Cy"
    header = OWN_PAGE | {"Telegram-Init-Data": init_data}
    refused = [
        client.post("/api/v1/me/sign-in-links", headers=header),
        client.delete("/api/v1/me", headers=header),
        send(client, "/settings/link", init_data, player=cy.id),
        send(client, "/settings/delete", init_data, player=cy.id),
        send(client, "/telegram/app/admin", init_data),
    ]
    assert [each.status_code for each in refused] == [401, 401, 409, 409, 403]
    assert [count(club, each) for each in (TokenRow, SignInLinkRow, PlayerRow)] == [0, 0, 1]


def test_a_browser_that_is_signed_in_may_reuse_it_for_good(client, clock, init_data):
    enter(client, init_data)
    clock.advance(days=30)
    assert ">Cy<" in enter(client, init_data).text
    client.delete_cookie("puzzleday")
    assert [enter(client, init_data).status_code, me(client, init_data).status_code] == [403] * 2


@pytest.mark.parametrize("hours", [1, 25])
def test_the_cookie_of_another_account_counts_for_nothing(
    client, clock, telegram, init_data, hours
):
    enter(client, telegram.user("Di").init_data())
    clock.advance(hours=hours)
    page = enter(client, init_data) if hours == 1 else send(client, "/telegram/app/", init_data)
    assert (">Cy<" in page.text, ">Di<" in page.text) == (hours == 1, False)


def test_a_deleted_player_becomes_no_guest(client, club, cy, init_data):
    personal_data.delete_account(club, cy.id)
    header = OWN_PAGE | {"Telegram-Init-Data": init_data}
    refused = client.post("/api/v1/practice?guest=", json={"level": "mini"}, headers=header)
    assert (refused.status_code, count(club, PlayerRow)) == (403, 0)


def test_an_address_that_leads_nowhere_still_knows_the_player(client, init_data):
    page = send(client, "/telegram/app/nowhere", init_data)
    assert (page.status_code, ">Cy<" in page.text) == (404, True)


def test_it_cannot_act_on_the_cookie_of_another_account(client, club, clock, telegram, init_data):
    enter(client, init_data)
    clock.advance(minutes=1)
    other = Member(club, "Di", 77)
    as_di = OWN_PAGE | {"Telegram-Init-Data": telegram.user("Di", id=77).init_data()}
    assert client.get("/api/v1/me", headers=as_di).json["id"] == other.id
    assert client.delete("/api/v1/me", headers=as_di).status_code == 401
    assert count(club, PlayerRow) == 2
