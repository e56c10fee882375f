import pytest

from harness.club import count, next_day, run_scheduler
from harness.serving import eventually
from service.club.admin import holidays
from service.club.messaging.tables import DeliveryRow, Fate
from tests.support.administering import logged
from tests.support.chatting import button_sent, labels, press, solved, touch


def test_a_holiday_is_excused_listed_and_taken_back(admin, club):
    assert "No day ahead is excused." in admin.ask("/excuse").text
    sent = admin.send("/excuse 2027-07-01 2027-07-14 <b>Summer</b> holiday")
    done = admin.receive()
    assert "Jul 1, 2027 – Jul 14, 2027 · 14 days · <b>Summer</b> holiday" in done.text
    admin.edit(sent, "/excuse 2027-07-01 2027-07-24 Summer holiday")
    assert "acted on already" in admin.receive().text
    assert "13 days" in admin.ask("/excuse undo 2027-07-14").text

    after = touch(admin, done, "Take it back")
    assert ("Taken back." in after.text, labels(after)) == (True, ["🌐 Holidays"])
    assert "nothing has changed" in admin.ask("/excuse undo 2027-07-01").text
    assert [action for _, action, _ in logged(club, 9)] == ["excuse", "unexcuse", "unexcuse"]


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        ("next summer", "“next” is not a day"),
        ("2027-07-01 14.7. summer", "“14.7.” is not a day"),
        ("2027-07-01 2028-07-14", "at most 120"),
        ("undo 2027-07-01 please", "“please” is not a day"),
    ],
)
def test_words_that_are_not_understood_change_nothing(admin, club, arguments, answer):
    assert answer in admin.ask(f"/excuse {arguments}").text
    assert holidays.ahead(club) == []


def test_only_admins_excuse_or_take_back(ada, admin, telegram, club):
    admin.ask("/excuse tomorrow")
    assert "Only an admin" in ada.ask("/excuse today").text
    button = button_sent(telegram, ada, "unexcuse:2027-01-16 2027-01-16")
    assert "Only an admin" in press(ada, button, "Old").text
    assert [each.days for each in holidays.ahead(club)] == [1]


def test_a_player_sees_that_a_day_is_excused_and_is_not_reminded(ada, admin, club, clock):
    ada.ask("/remind"), ada.ask(solved(ada.ask("/play mini"))), admin.ask("/excuse tomorrow")
    assert "excused" not in ada.ask("/today").text
    next_day(club), clock.set("2027-01-16 20:00"), run_scheduler(club)
    sent = (DeliveryRow.subject == "2027-01-16", DeliveryRow.fate == Fate.SENT)
    eventually(lambda: count(club, DeliveryRow, *sent))
    assert not ada.unread
    assert "This day is excused" in ada.ask("/today").text


def test_a_groups_post_says_that_its_day_is_excused(telegram, ada, admin, club):
    group = telegram.group("4B", admins=[ada])
    group.receive(), admin.ask("/excuse tomorrow summer holiday")
    group.send(ada, "/today")
    assert "excused" not in group.receive().text
    next_day(club), group.send(ada, "/today")
    post = group.receive().text
    assert ("This day is excused" in post, "summer" in post) == (True, False)
