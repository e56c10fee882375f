"""`/announce`, from the preview to the readers."""

import pytest

from harness.club import count
from service.club.admin import club_name
from service.club.announcements.tables import AnnouncementRow
from service.club.leagues import groups
from tests.support.chatting import button_sent, labels, settle
from tests.support.grouping import ON_BOTH_DATABASES, read_all, seen, tick

TEXT = "We meet on <b>Friday</b> & {Saturday}.\n\n  Bring a pencil."


@pytest.fixture
def group(telegram, ada):
    group = telegram.group("<Club>", admins=[ada])
    group.receive()
    ada.ask("/subscribe 13:00")
    return group


@pytest.fixture
def tap(telegram, club, admin):
    def tap(message, label):
        admin.tap(message, label)
        settle(telegram, club)
        tick(club)

    return tap


@ON_BOTH_DATABASES
def test_readers_get_once_exactly_what_was_previewed(telegram, club, admin, ada, group, tap):
    club_name.change(club, "root", "Owls")
    preview, controls = admin.ask(f"/announce {TEXT}"), admin.receive()
    assert (preview.text, ada.unread) == (f"📣 Owls\n\n{TEXT}", [])
    again = button_sent(telegram, admin, controls.buttons[0].callback_data)
    tap(controls, "Send to 1 chat"), tap(again, "Old")
    [got] = read_all(ada)
    assert (got.text, got.buttons, group.unread) == (preview.text, preview.buttons, [])
    assert "Delivered to 1 of 1 chat" in again.text
    assert "Delivered to 1 of 1 chat" in admin.ask("/announce").text
    ada.follow(got.buttons[0])
    assert ada.receive().text.startswith("Owls\n\n🧩 Puzzles for")


def test_one_group_can_be_chosen(admin, ada, group, tap):
    admin.ask("/announce Hello")
    controls = admin.receive()
    tap(controls, "Who gets it"), tap(controls, "<Club>")
    assert "To: <Club>" in seen(controls)
    tap(controls, "Send to 1 chat")
    assert (group.receive().text, ada.unread) == ("📣 Announcement\n\nHello", [])


def test_many_groups_come_a_page_at_a_time(club, admin, tap):
    for number in range(1, 10):
        groups.register(club, -number, f"Class {number}", None)
    admin.ask("/announce Hello")
    controls = admin.receive()
    assert "Nobody would get it" in controls.text
    tap(controls, "Who gets it"), tap(controls, "More")
    assert labels(controls) == ["🔔 All subscribers", "👥 Class 9", "More"]


def test_a_cancelled_or_mended_draft_cannot_be_sent(club, admin, ada, group, tap):
    typed = admin.send("/announce Helo")
    _, first = admin.receive(), admin.receive()
    admin.edit(typed, "/announce Hello")
    preview, second = admin.receive(), admin.receive()
    tap(first, "Send to"), tap(second, "Cancel")
    assert ("replaced" in first.text, preview.text[-5:]) == (True, "Hello")
    assert "Nothing was sent" in second.text
    assert (ada.unread, count(club, AnnouncementRow)) == ([], 0)


def test_editing_the_command_after_sending_sends_nothing_more(admin, ada, group, tap):
    typed = admin.send("/announce Hello")
    tap([admin.receive(), admin.receive()][1], "Send to")
    admin.edit(typed, "/announce Hello!")
    assert "Delivered to 1 of 1" in admin.receive().text
    assert len(read_all(ada)) == 1


def test_a_reader_who_has_blocked_the_bot_is_not_counted(telegram, club, admin, ada, group, tap):
    group.kick_bot()
    settle(telegram, club)
    admin.ask("/announce Hello")
    controls = admin.receive()
    tap(controls, "Who gets it"), tap(controls, "<Club>"), tap(controls, "Send to")
    assert "Delivered to 0 of 1" in admin.ask("/announce").text


def test_only_an_admin_can_draft_or_send(telegram, club, admin, ada, group):
    assert "Only an admin" in ada.ask("/announce Hello").text
    admin.ask("/announce Hello")
    ada.tap(button_sent(telegram, ada, admin.receive().buttons[0].callback_data), "Old")
    assert "Only an admin" in ada.receive().text
    assert count(club, AnnouncementRow, AnnouncementRow.sent_at.is_not(None)) == 0


def test_its_limits_are_stated(admin):
    assert "up to 2000 characters" in admin.ask("/announce").text
    assert "This one has 2001" in admin.ask("/announce " + "x" * 2001).text
    admin.send_photo("/announce Look at this")
    assert "only text" in admin.receive().text
    assert admin.ask("/announce " + "<" * 2000).text.endswith("<" * 2000)
