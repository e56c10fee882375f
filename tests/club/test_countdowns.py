import pytest

from service.club.core.errors import Invalid
from service.club.play.countdowns import take_from


@pytest.mark.parametrize(
    ("typed", "minutes", "rest"),
    [
        ("easy", None, "easy"),
        ("3x3", None, "3x3"),
        ("10", 10, ""),
        ("easy 10", 10, "easy"),
        ("5m mini", 5, "mini"),
        ("5 mini", 5, "mini"),
        ("3x3, 2 Minutes", 2, "3x3"),
        ("hard 15:00", 15, "hard"),
        ("easy \uff11\uff10分钟", 10, "easy"),
    ],
)
def test_minutes_as_people_type_them(typed, minutes, rest):
    assert take_from(typed) == (minutes, rest)


@pytest.mark.parametrize("typed", ["easy 0", "easy -5", "easy 2.5", "181 easy"])
def test_other_numbers_are_refused_with_the_limits(typed):
    with pytest.raises(Invalid, match="from 1 to 180"):
        take_from(typed)
