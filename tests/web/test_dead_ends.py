"""Whatever address a browser opens, and whoever opens it, there is a way on."""

import pytest

from service.app import create_app
from service.club.account import linking
from tests.support import duelling
from tests.support.administering import OWN_PAGE
from tests.support.members_only import admit, closed
from tests.support.routes import every_request

AS_A_PAGE = {"Accept": "text/html,*/*;q=0.8"}


@pytest.fixture
def engine_name():
    return "sqlite"


def paths(client, method):
    return {
        path
        for _, each, path in every_request(client.application)
        if each == method and not path.startswith(("/api/", "/static/"))
    }


def signing_in_leads_to(client, member):
    link = f"/sign-in/{linking.new_link(member.club, member.id)}"
    return client.post(link, headers=OWN_PAGE).location


def test_a_forms_address_leads_to_the_page_above_it(client):
    pages = paths(client, "GET")
    led_to = {path: client.get(path).location for path in paths(client, "POST") - pages}
    assert set(led_to.values()) <= pages
    assert {path for path, page in led_to.items() if page == "/"} == {
        "/sign-out",
        "/telegram/webhook",
    }
    assert led_to["/settings/link"] == "/settings"
    assert led_to["/admin/players/1/best/void"] == "/admin/players/1"
    assert client.get("/api/v1/players").status_code == 405


def test_a_trailing_slash_leads_to_the_page(client):
    for path in paths(client, "GET") - {"/"}:
        assert client.get(f"{path}/?date=today").location == f"{path}?date=today"
    assert client.get("/nowhere/").status_code == 404


@pytest.mark.parametrize(
    "elsewhere",
    ["//example.org", "/\\example.org", "/\t/example.org", "https://example.org", "me", "/a\nb"],
)
def test_the_way_back_never_leaves_the_site(client, ada, elsewhere):
    client.get("/sign-in", query_string={"next": elsewhere})
    assert signing_in_leads_to(client, ada) == "/"
    client.set_cookie("way_back", elsewhere)
    assert signing_in_leads_to(client, ada) == "/"


def test_the_way_back_is_a_page_and_is_taken_once(client, ada):
    client.get("/duels/7", headers=AS_A_PAGE)
    client.get("/duels/7/parts", headers={"Accept": "*/*"})
    client.get("/mistyped", headers=AS_A_PAGE)
    assert [signing_in_leads_to(client, ada) for _ in range(2)] == ["/duels/7", "/"]


def test_the_offer_to_sign_in_does_not_tell_what_exists(client, ada, bo):
    duel = duelling.accepted_duel(ada, bo)
    for path, real in (("/play", duel.puzzle.id), ("/duels", duel.id)):
        there, missing = (client.get(f"{path}/{each}") for each in (real, 999))
        assert (there.status, there.text) == (missing.status, missing.text)
        assert "Get a sign-in link" in there.text


def test_a_spent_link_says_how_to_get_another(client):
    for answer in (client.get("/sign-in/spent"), client.post("/sign-in/spent", headers=OWN_PAGE)):
        assert answer.status_code == 404
        assert "has expired" in answer.text
        assert "Get a sign-in link" in answer.text


@pytest.mark.parametrize("path", ["/leaderboard?date=today", "/admin/players"])
def test_a_closed_door_leads_back_to_the_page_behind_it(club, settings, ada, path):
    client = create_app(closed(club), settings).test_client()
    assert client.get(path, headers=AS_A_PAGE).status_code == 403
    assert signing_in_leads_to(client, ada) == path


@pytest.mark.parametrize(
    ("form", "news"),
    [("/sign-out", "You are signed out"), ("/settings/delete", "Your account is deleted")],
)
def test_leaving_a_members_only_club_is_confirmed(club, settings, ada, form, news):
    admit(club, ada.id)
    client = create_app(closed(club), settings).test_client()
    client.set_cookie("puzzleday", ada.token)
    fields = {"player": ada.id}
    answer = client.post(form, data=fields, headers=OWN_PAGE, follow_redirects=True)
    assert (answer.status_code, news in answer.text) == (200, True)


def test_a_pending_link_is_shown_to_its_owner_alone(as_ada, ada, bo):
    fields = {"player": ada.id}
    shown = as_ada.post("/settings/link", data=fields, headers=OWN_PAGE, follow_redirects=True)
    assert 'id="link"' in shown.text
    as_ada.set_cookie("puzzleday", bo.token)
    assert 'id="link"' not in as_ada.get("/settings").text


def test_in_telegrams_frame_the_links_cookie_is_one_that_a_browser_keeps(as_ada, ada):
    framed = OWN_PAGE | {"Sec-Fetch-Dest": "iframe"}
    answer = as_ada.post("/settings/link", data={"player": ada.id}, headers=framed)
    assert "Partitioned" in answer.headers["Set-Cookie"]
