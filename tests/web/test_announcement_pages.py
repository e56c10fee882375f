"""An announcement on the admin pages."""

from datetime import time

import pytest

from harness.club import Member, count
from service.club.announcements import announcements
from service.club.leagues import groups
from service.club.messaging import subscriptions
from service.club.messaging.tables import DeliveryRow
from tests.support.administering import Browser, let_in


@pytest.fixture
def admin(client, club):
    Member(club, "Reader", telegram_id=1)
    subscriptions.subscribe(club, 1, time(13), None)
    return let_in(client.application, club)


def test_it_is_previewed_sent_once_listed_and_stopped(admin, club):
    preview = admin.post("/admin/announcements", text="<b>One</b>\r\nTwo", group_id="")
    assert all(each in preview.text for each in ("&lt;b&gt;One&lt;/b&gt;\nTwo", "Send to 1 chat"))
    assert count(club, DeliveryRow) == 0
    for _ in range(2):
        assert "Delivered to 0 of 1 chat" in admin.post(f"{preview.request.path}/send").text
    assert count(club, DeliveryRow) == 1
    assert "On its way" in admin.get("/admin/announcements").text
    assert "Stopped" in admin.post(f"{preview.request.path}/cancel").text


def test_a_draft_for_one_group_can_be_cancelled_twice(admin, club):
    group = groups.register(club, -1, "Class 4", None)
    preview = admin.post("/admin/announcements", text="Hello", group_id=group.id)
    assert f'value="{group.id}" selected' in preview.text
    for _ in range(2):
        assert "Nothing was sent" in admin.post(f"{preview.request.path}/cancel").text
    assert admin.post(f"{preview.request.path}/send").status_code == 404


@pytest.mark.parametrize(
    ("text", "group_id", "cause"),
    [("x" * 2001, "", "at most 2000"), ("Hello", "9" * 19, "no such"), ("Hello", "x", "no such")],
    ids=["long", "unknown group", "no number"],
)
def test_a_refusal_keeps_what_was_typed(admin, text, group_id, cause):
    refused = admin.post("/admin/announcements", text=text, group_id=group_id)
    assert refused.status_code == 422
    assert all(each in refused.text for each in (cause, f">{text}</textarea>"))


def test_a_player_cannot_send_one(admin, client, club, ada):
    path = f"/admin/announcements/{announcements.draft(club, 'Hello').id}/send"
    assert Browser(client.application, ada.token).post(path).status_code == 403
    assert count(club, DeliveryRow) == 0
