from dataclasses import replace

import pytest

from harness.club import ADMIN_ID, Member, count
from service.app import create_app
from service.club.admin.tables import AdminKeyRow
from service.club.core import admin_log
from service.club.players import players
from tests.support.administering import OWN_PAGE, Browser, admin_link, let_in, logged
from tests.support.routes import every_request

WAYS_IN = "/admin/enter/"


@pytest.fixture(params=[False, True], ids=["open", "members only"])
def club(club, request):
    return replace(club, admin_chats=frozenset({ADMIN_ID}), members_only=request.param)


@pytest.fixture
def app(club, settings):
    return create_app(club, settings)


@pytest.mark.parametrize("caller", ["stranger", "cookie", "token", "link as session"])
def test_every_admin_route_turns_away_all_but_admins(app, club, caller):
    Member(club, "Cyrano").solve("easy", 1)
    caller_id = Member(club, "Di", telegram_id=77).id
    token, secret = players.sign_in(club, caller_id).token, admin_link(club).removeprefix(WAYS_IN)
    headers = {
        "stranger": {},
        "cookie": {"Cookie": f"puzzleday={token}"},
        "token": {"Authorization": f"Bearer {token}"},
        "link as session": {"Cookie": f"puzzleday-admin={secret}"},
    }[caller]
    client = app.test_client(use_cookies=False)
    requests = [(method, path) for _, method, path in every_request(app) if "/admin" in path]
    for method, path in requests:
        body = {"json" if "/api/" in path else "data": {"reason": "because"}}
        answer = client.open(path, method=method, headers=OWN_PAGE | headers, **body)
        assert answer.status_code in ((404,) if WAYS_IN in path else (401, 403)), (method, path)
        assert "Cyrano" not in answer.text
    assert len(requests) > 40
    assert [each.action for each in admin_log.page(club, size=9).entries] == ["admin-link"]


def test_a_link_is_used_up_by_its_button_and_not_by_looking(app, club, settings):
    link, browser = admin_link(club), Browser(app)
    assert [browser.get(link).status_code for _ in range(2)] == [200, 200]
    assert browser.get("/admin").status_code == 403
    assert not count(club, AdminKeyRow, AdminKeyRow.digest == link.removeprefix(WAYS_IN))
    assert browser.post(link).headers["Cache-Control"] == "no-store"
    assert logged(club) == [("cli:root (web)", "sign-in", "")]
    assert Browser(app).post(link).status_code == 404

    session = browser.client.get_cookie("puzzleday-admin").value
    assert Browser(app).post(WAYS_IN + session).status_code == 404
    replica = Browser(create_app(club, settings))
    replica.client.set_cookie("puzzleday-admin", session)
    assert replica.get("/admin").status_code == 200
    browser.post("/admin/leave")
    assert replica.get("/admin").status_code == 403


def test_links_and_sessions_run_out_and_are_swept_away(app, club, clock):
    link, browser = admin_link(club), let_in(app, club)
    clock.advance(minutes=10)
    assert [browser.post(link).status_code, browser.get("/admin").status_code] == [404, 200]
    clock.advance(hours=12)
    assert browser.get("/admin").status_code == 403
    admin_link(club)
    assert count(club, AdminKeyRow) == 1


def test_a_telegram_admin_needs_no_link_and_can_end_all_sessions(app, club):
    other, unused = let_in(app, club), admin_link(club)
    root = Browser(app, players.sign_in(club, Member(club, "Root", ADMIN_ID).id).token)
    root.post("/admin/end-sessions")
    assert logged(club) == [(f"telegram:{ADMIN_ID}", "sign-out", "")]
    answers = root.get("/admin"), other.get("/admin"), other.get(unused)
    assert [each.status_code for each in answers] == [200, 403, 404]


def test_another_site_cannot_act_for_an_admin(app, club, ada):
    answer = let_in(app, club).client.post(
        f"/admin/players/{ada.id}/ban",
        data={"reason": "x"},
        headers={"Sec-Fetch-Site": "cross-site"},
    )
    assert (answer.status_code, ada.profile.player.banned) == (403, False)
