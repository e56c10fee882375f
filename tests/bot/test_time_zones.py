import pytest

from service.club.messaging import subscriptions
from tests.support.chatting import labels, press


@pytest.fixture
def lineup():
    return ("mini",)


def test_an_abbreviation_brings_cities_whose_clocks_follow_the_summer(ada, club, clock):
    offer = ada.ask("/timezone EST")
    assert labels(offer)[0] == "07:00 New York ☀️"
    assert not subscriptions.chat(club, ada.id).chose_zone
    assert "America/New_York" in press(ada, offer, "New York").text
    clock.set("2027-07-15 12:00")
    assert subscriptions.chat(club, ada.id).local_now.hour == 8


def test_an_unknown_city_is_found_by_its_time(ada):
    assert "what time it is" in ada.ask("/timezone Barcelona").text
    assert "what time it is" in ada.ask("Sitges").text
    assert "Europe/Madrid" in press(ada, ada.ask("13:00"), "13:00 Madrid").text


def test_an_offset_is_taken_with_a_warning_where_clocks_change(ada):
    assert "summer" not in ada.ask("/timezone +8").text
    taken = ada.ask("/timezone UTC+1")
    assert "UTC+01:00 has no summer time" in taken.text
    assert "Europe/Rome" in press(ada, taken, "Rome").text


def test_a_chat_that_has_est_keeps_it_and_is_told_of_its_fault(ada, club):
    subscriptions.set_zone(club, ada.id, "EST")
    assert "every day at 08:00 (EST)" in ada.ask("/subscribe").text
    assert "EST has no summer time" in ada.ask("/timezone").text


def test_a_group_is_told_the_same_of_any_level(telegram, ada):
    group = telegram.group("Club", admins=[ada])
    group.receive()
    for levels in ("mini", "easy hard", "nonsense"):
        group.send(ada, f"/subscribe@{telegram.username} {levels}")
        assert "only a time" in group.receive().text
