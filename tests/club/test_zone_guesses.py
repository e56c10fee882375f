"""At noon in UTC, in January."""

import pytest

from service.club.messaging.zone_guesses import Clue, guess_zone


@pytest.fixture
def engine_name():
    return "sqlite"


def cities(guess):
    return [zone.key.rpartition("/")[2] for zone in guess.offered]


def test_what_names_one_zone_is_taken(club):
    meant = {
        "Asia/Taipei": "Asia/Taipei",
        "new york time": "America/New_York",
        "紐約": "America/New_York",
        "北京时间": "Asia/Shanghai",
        "China": "Asia/Shanghai",
        "Japan": "Asia/Tokyo",
        "德国": "Europe/Berlin",
        "UK": "Europe/London",
        "utc": "UTC",
        "UTC+8": "UTC+08:00",
        "EST5EDT": "EST5EDT",
    }
    assert {typed: guess_zone(club, typed).meant for typed in meant} == meant


def test_the_rest_is_asked_about(club):
    likely = {
        "EST": "New_York",
        "PST": "Los_Angeles",
        "cest": "Berlin",
        "GMT": "London",
        "IST": "Kolkata",
        "Pacific Time": "Los_Angeles",
        "美东时间": "New_York",
        "USA": "Phoenix",
        "Barcelona, Spain": "Madrid",
        "Berln": "Berlin",
        "Asia/Tokio": "Tokyo",
        "13:04": "Madrid",
        "7am": "New_York",
        "5:30": "Kolkata",
        "晚上8點": "Taipei",
    }
    for typed, city in likely.items():
        guess = guess_zone(club, typed)
        assert (guess.meant, city in cities(guess)) == (None, True), typed


def test_a_time_is_read_by_the_season(club, clock):
    assert "New_York" not in cities(guess_zone(club, "08:00"))
    clock.set("2027-07-15 12:00")
    assert "New_York" in cities(guess_zone(club, "08:00"))


def test_nothing_is_made_of_other_words(club):
    for typed in ("", "\0", "Barcelona", "UTC+15", "25:00", "../etc/passwd", "thanks", "no"):
        assert guess_zone(club, typed).clue is Clue.NOTHING, typed
