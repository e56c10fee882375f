import pytest

from harness.club import puzzle_id
from service.app import create_app

OWN_PAGE = {"Origin": "http://localhost"}


@pytest.fixture
def guest(stranger):
    stranger.post("/session", headers=OWN_PAGE)
    return stranger


@pytest.mark.parametrize(("public_url", "secure"), [(None, False), ("https://club.example", True)])
def test_a_guests_token_is_a_cookie_that_no_script_sees(
    api_for, club, settings, public_url, secure
):
    browser = api_for(
        None, create_app(club, settings.model_copy(update={"public_url": public_url}))
    )
    answer = browser.post("/session", headers=OWN_PAGE)
    cookie = browser.client.get_cookie("puzzleday")
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", secure)
    assert cookie.value not in answer.text
    assert browser.post("/session", headers=OWN_PAGE).json == answer.json
    assert browser.get("/me").json["name"].startswith("Guest ")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (OWN_PAGE, 201),
        ({"Sec-Fetch-Site": "same-origin", "Origin": "https://behind-a-proxy.example"}, 201),
        ({}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost.other.example"}, 403),
        ({"Sec-Fetch-Site": "same-site", **OWN_PAGE}, 403),
    ],
)
def test_the_cookie_works_only_from_our_own_pages(guest, club, headers, status):
    assert guest.post(f"/puzzles/{puzzle_id(club)}/attempts", headers=headers).status_code == status


def test_changing_exporting_and_deleting(player):
    player.call("PATCH", "/me", {"name": "Countess"})
    changed = player.call("PATCH", "/me", {"hidden": True, "language": "zh-Hant"}).json
    assert (changed["name"], changed["hidden"], changed["language"]) == (
        "Countess",
        True,
        "zh-Hant",
    )
    assert player.get("/me/export").json["player"]["name"] == "Countess"
    assert "/sign-in/" in player.post("/me/sign-in-links").json["url"]
    assert player.call("DELETE", "/me").status_code == 204
    assert player.get("/me").status_code == 401
