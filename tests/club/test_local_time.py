from datetime import time

import pytest

from service.club.core.errors import Invalid
from service.club.messaging.local_time import find_zone, read_time


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Asia/Taipei", "Asia/Taipei"),
        (" taipei ", "Asia/Taipei"),
        ("new york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("istanbul", "Europe/Istanbul"),
        ("Hong Kong", "Asia/Hong_Kong"),
        ("Beijing", "Asia/Shanghai"),
        ("utc", "UTC"),
        ("GMT+0", "UTC"),
        ("UTC+8", "UTC+08:00"),
        ("gmt + 8", "UTC+08:00"),
        ("＋０８：００", "UTC+08:00"),
        ("−0330", "UTC-03:30"),
    ],
)
def test_zones(typed, zone):
    assert str(find_zone(typed)) == str(find_zone(zone)) == zone


@pytest.mark.parametrize("typed", ["", "Atlantis", "UTC+15", "../etc/passwd", "8", "\0"])
def test_unknown_zones(typed):
    with pytest.raises(Invalid, match="unknown"):
        find_zone(typed)


def test_a_name_that_several_zones_share_is_not_guessed():
    with pytest.raises(Invalid, match="Australia/West and Brazil/West"):
        find_zone("west")


@pytest.mark.parametrize(
    ("typed", "hour", "minute"),
    [
        ("8", 8, 0),
        ("08:00", 8, 0),
        ("8:30", 8, 30),
        ("20.30", 20, 30),
        ("0830", 8, 30),
        ("7h15", 7, 15),
        ("8pm", 20, 0),
        ("8:05 P.M.", 20, 5),
        ("12am", 0, 0),
        ("12pm", 12, 0),
        ("８：３０", 8, 30),
        ("晚上8点半", 20, 30),
        ("7點05分", 7, 5),
    ],
)
def test_times(typed, hour, minute):
    assert read_time(typed) == time(hour, minute)


@pytest.mark.parametrize("typed", ["", "24:00", "8:60", "13pm", "8:3", "soon"])
def test_what_is_no_time(typed):
    with pytest.raises(Invalid, match="not a time"):
        read_time(typed)
