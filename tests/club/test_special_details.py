"""A special's details as they are typed in a chat. Today is Friday the 15th."""

import pytest

from service.club.core.errors import Invalid
from service.club.specials.details import read_plan


@pytest.mark.parametrize(
    ("lines", "first", "last"),
    [
        ("on Saturday\n2 weeks", 16, 29),
        ("Friday\nfor a week", 15, 21),
        ("from 2027-01-20 to 2027/1/22", 20, 22),
        ("until Sunday.", 15, 17),
        ("to 2027-01-18\nOn: tomorrow", 16, 18),
        ("明天\n３ 天", 16, 18),
        ("周六\n1周", 16, 22),
        ("2027年1月20日", 20, 20),
    ],
)
def test_its_days_are_read(club, lines, first, last):
    plan = read_plan(club, f"Cup\n{lines}")
    assert (plan.first_day.day, plan.last_day.day, plan.note) == (first, last, "")


@pytest.mark.parametrize(
    "typed",
    [
        *(f"Cup\n{line}" for line in ("next Saturday", "on 20 March", "March 20", "20.3.2027")),
        *(f"Cup\n{line}" for line in ("two days", "--days 3", "3月20日", "下周六", "1 month")),
        "Cup\non tomorrow\non Monday",
        "Cup\n3 days\nuntil Sunday",
        "Cup on 2027-03-20",
        "Cup for 3 days",
        "Cup —days 3",
    ],
)
def test_what_may_be_its_days_never_passes_for_other_words(club, typed):
    with pytest.raises(Invalid, match="days"):
        read_plan(club, typed)


def test_other_words_stay_as_they_are(club):
    lines = ["Have a nice day!", "On your marks", "3 puzzles", "周末愉快，祝大家玩得开心"]
    typed = ["Fun on Sunday", "on Sunday", "by Ada", *lines, "Note: For Mother's day"]
    plan = read_plan(club, "\n".join(typed))
    assert (plan.title, plan.author) == ("Fun on Sunday", "Ada")
    assert plan.note.splitlines() == [*lines, "For Mother's day"]
