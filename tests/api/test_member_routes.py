import pytest

from service.club.membership import decisions
from tests.support.members_only import closed


@pytest.fixture
def club(club):
    return closed(club)


def test_from_a_request_to_a_removal(admin, stranger, api_for):
    made = admin.post("/admin/invitations", {"people": 30, "needs_approval": True}).json
    accept = f"/invitations/{made['url'].rpartition('/')[2]}/acceptance"
    assert stranger.post(accept, {}).status_code == 422
    asked = stranger.post(accept, {"name": "Cy"}).json
    cy, member = api_for(asked["token"]), f"/admin/members/{asked['id']}"
    assert asked["waiting"]
    assert "waiting for an admin" in cy.get("/puzzles").json["detail"]
    [entry] = admin.get("/admin/members?status=waiting").json["entries"]
    assert (entry["player"]["name"], entry["invitation_id"]) == ("Cy", made["id"])

    assert admin.post(f"{member}/decline").json["status"] == "declined"
    assert cy.post(accept, {}).status_code == 403
    assert admin.post(f"{member}/admit").json["way"] == "approval"
    assert cy.post(accept, {}).json["waiting"] is False
    assert admin.post(f"{member}/decline").json["status"] == "member"

    removed = admin.post(f"{member}/remove", {"reason": "left"}).json
    assert (removed["status"], removed["may_play"]) == ("removed", False)
    assert cy.get("/puzzles").status_code == 403
    admin.call("PATCH", f"/admin/invitations/{made['id']}", {"needs_approval": False})
    assert stranger.post(accept, {}).json["waiting"] is False


def test_only_the_admin_gives_a_sign_in_link(app, admin, player, ada):
    path = f"/admin/players/{ada.id}/sign-in-links"
    assert player.post(path).status_code == 403
    assert "Sign in as Ada?" in app.test_client().get(admin.post(path).json["url"]).text
    assert admin.post(f"/admin/players/{10**30}/sign-in-links").status_code == 404


def test_the_log_keeps_its_fields_and_gains_the_player(club, admin, ada):
    decisions.remove(club, "root", ada.id, "left")
    [entry] = admin.get("/admin/log").json["entries"]
    assert entry.pop("player")["name"] == "Ada"
    assert entry == {
        "id": 1,
        "at": "2027-01-15T12:00:00Z",
        "admin": "root",
        "action": "remove",
        "details": f"player {ada.id}",
        "reason": "left",
        "admin_player": None,
    }
