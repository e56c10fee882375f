"""The club's name and its announcements, for the admin token."""

from service.club.leagues import groups


def test_the_name_and_the_welcome_change_one_at_a_time(admin, player):
    admin.call("PATCH", "/admin/club", {"name": "Owls"})
    admin.call("PATCH", "/admin/club", {"welcome": "Hello"})
    assert admin.call("PATCH", "/admin/club", {"name": "x" * 49}).status_code == 422
    assert player.call("PATCH", "/admin/club", {"name": "Mine"}).status_code in (401, 403)
    assert admin.get("/admin/club").json == {"name": "Owls", "welcome": "Hello"}
    reset = admin.call("PATCH", "/admin/club", {"name": "", "welcome": ""})
    assert reset.json == {"name": "puzzleday", "welcome": ""}


def test_an_announcement_is_drafted_sent_and_stopped(admin, club):
    group = groups.register(club, -1, "Class 4", None)
    draft = admin.post("/admin/announcements", {"text": "Hello", "group_id": group.id})
    assert (draft.status_code, draft.json["stage"], draft.json["chats"]) == (201, "draft", 1)
    path = f"/admin/announcements/{draft.json['id']}"
    sent = admin.post(f"{path}/send").json
    assert (sent["stage"], sent["waiting"]) == ("sending", 1)
    assert admin.post(f"{path}/send").json == sent
    assert admin.get("/admin/announcements").json == {"entries": [sent], "older_than": None}
    assert admin.call("DELETE", path).status_code == 204
    assert admin.get(path).json["stage"] == "stopped"
