import re
from dataclasses import replace

import pytest

from harness.statements import statements_to
from service.app import create_app
from service.club.account import linking
from service.club.core import key_values
from service.club.leagues import groups
from tests.support.members_only import admit, closed, invited
from tests.support.routes import OPEN_TO_ALL, every_request

OWN_PAGE = {"Sec-Fetch-Site": "same-origin"}


@pytest.fixture
def club(club):
    return closed(club)


@pytest.mark.parametrize("known_by", ["nothing", "cookie", "token"])
def test_every_route_but_a_few_turns_an_outsider_away(app, club, ada, bo, known_by):
    admit(club, ada.id)
    ada.solve()
    client = app.test_client(use_cookies=False)
    headers = (
        OWN_PAGE
        | {
            "nothing": {},
            "cookie": {"Cookie": f"puzzleday={bo.token}"},
            "token": {"Authorization": f"Bearer {bo.token}"},
        }[known_by]
    )
    answered = set()
    for name, method, path in every_request(app):
        if name != "DELETE /api/v1/me":  # It would end the walk, and has a test of its own.
            response = client.open(path, method=method, headers=headers, json={})
            assert not re.search(rb"\bAda\b", response.data), name
            if "/admin" in path:
                assert response.status_code in ((404,) if "/enter/" in path else (401, 403)), name
            elif response.status_code != 403 or b"for members only" not in response.data:
                answered.add(name)
    assert answered == OPEN_TO_ALL


def test_with_the_switch_off_no_request_asks_about_membership(club, settings, api_for, ada):
    player = api_for(ada.token, create_app(replace(club, members_only=False), settings))
    with statements_to(club.database) as asked:
        assert player.get("/puzzles").status_code == 200
    assert asked
    assert [each for each in asked if "admissions" in each] == []


def test_an_outsider_can_export_and_delete_what_they_played(player, ada):
    ada.solve()
    assert len(player.get("/me/export").json["attempts"]) == 1
    assert player.call("DELETE", "/me").status_code == 204
    assert player.get("/me/export").status_code == 401


def test_an_invitation_from_the_admin_to_its_withdrawal(club, admin, stranger, player, api_for):
    key_values.remember(club, key_values.Key.BOT_LINK, "https://t.me/club_bot")
    made = admin.post("/admin/invitations", {"people": 3, "note": "4B\0"}).json
    secret = made["url"].removeprefix("http://127.0.0.1:8000/invite/")
    assert made["telegram_url"] == f"https://t.me/club_bot?start=invite_{secret}"
    path = f"/invitations/{secret}"
    assert stranger.post(f"{path}/acceptance", {"name": " "}).status_code == 422
    assert stranger.get(path).json == {"places_left": 3, "expires_at": "2027-01-22T12:00:00Z"}

    newcomer = api_for(stranger.post(f"{path}/acceptance", {"name": "Cy"}).json["token"])
    assert player.post(f"{path}/acceptance", {}).json["token"] is None
    assert [each.get("/me").json["name"] for each in (newcomer, player)] == ["Cy", "Ada"]
    assert [each["used"] for each in admin.get("/admin/invitations").json["entries"]] == [2]

    withdrawals = [admin.call("DELETE", f"/admin/invitations/{id}") for id in (1, 1, 10**30)]
    assert [each.status_code for each in withdrawals] == [204, 404, 404]
    assert stranger.post(f"{path}/acceptance", {}).status_code == 404
    assert [each["action"] for each in admin.get("/admin/log").json["entries"]] == [
        "withdraw",
        "invite",
    ]


def test_a_member_cannot_make_a_second_member(club, ada, player, api_for):
    admit(club, ada.id)
    second = api_for(player.post("/players", {"name": "Ada 2"}).json["token"])
    assert second.get("/puzzles").status_code == 403


def test_the_admin_approves_a_group_and_admits_all(club, admin, player, ada):
    group = groups.register(club, -5, "4B", None)
    assert admin.call("PATCH", f"/admin/groups/{group.id}", {"approved": True}).status_code == 200
    assert admin.call("PATCH", f"/admin/groups/{10**30}", {"approved": True}).status_code == 404
    assert admin.get("/admin/groups").json["entries"] == [
        {"id": group.id, "title": "4B", "approved": True}
    ]
    ada.solve()
    assert admin.post("/admin/admissions").json == {"admitted": 1}
    assert player.get("/me").json["solved"] == 1


def test_a_sign_in_link_opens_the_club_to_a_member_alone(app, club, ada, bo):
    admit(club, ada.id)
    homes = []
    for owner in (ada, bo):
        link = f"/sign-in/{linking.new_link(club, owner.id)}"
        homes.append(app.test_client().post(link, headers=OWN_PAGE, follow_redirects=True))
    assert [home.status_code for home in homes] == [200, 403]
    assert "signed in as Bo" in homes[1].text


def test_another_site_cannot_use_up_an_invitation(app, club):
    link = f"/invite/{invited(club)}"
    answers = [
        app.test_client().post(link, data={"name": "Cy"}, headers={"Sec-Fetch-Site": origin})
        for origin in ("cross-site", "same-origin")
    ]
    assert [each.status_code for each in answers] == [403, 303]


def test_the_door_speaks_the_visitors_chosen_language(app):
    client = app.test_client()
    client.set_cookie("language", "zh-Hant")
    assert '<html lang="zh-Hant">' in client.get("/leaderboard").text
