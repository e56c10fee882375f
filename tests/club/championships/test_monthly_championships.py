from datetime import date

import pytest

from service.club.championships import championships, organising
from service.club.championships.championships import ADMINS
from service.club.championships.drafts import Draft
from tests.support.championships import pass_days


def monthly(club, first, last, **terms):
    days = map(date.fromisoformat, (first, last))
    return organising.create(club, Draft("Monthly", *days, monthly=True, **terms), "root")


def made_by(club, day):
    """Each pass of the scheduler makes one."""
    club.now.set(f"{day} 12:00")
    for _ in range(3):
        pass_days(club, 0)
    return championships.page(club, ADMINS).entries[::-1]


@pytest.mark.parametrize(
    "editions",
    [
        ["01-01 01-31", "02-01 02-28", "03-01 03-31"],
        ["01-15 02-14", "02-15 03-14", "03-15 04-14"],
        ["01-29 01-30", "02-28 02-28", "03-29 03-30"],
    ],
)
def test_it_repeats_until_it_is_stopped(club, editions):
    monthly(club, *(f"2027-{day}" for day in editions[0].split()))
    made = made_by(club, "2027-03-20")
    assert [f"{x.terms.first_day:%m-%d} {x.terms.last_day:%m-%d}" for x in made] == editions
    assert [each.monthly for each in made] == [False, False, True]
    organising.stop_repeating(club, made[-1].id, "root")
    assert len(made_by(club, "2027-05-20")) == 3


def test_one_that_february_pushes_into_march_finds_its_days_again(club):
    monthly(club, "2026-12-30", "2027-01-29")
    made = made_by(club, "2027-04-01")
    assert [f"{x.terms.first_day:%m-%d} {x.terms.last_day:%m-%d}" for x in made] == [
        *("12-30 01-29", "01-30 02-28", "03-01 03-29", "03-30 04-29")
    ]


def test_february_does_not_lower_the_days_that_count_for_good(club):
    monthly(club, "2027-01-01", "2027-01-31", best_days=30)
    assert [each.terms.best_days for each in made_by(club, "2027-03-20")] == [30, 28, 30]


def test_an_earlier_months_button_stops_the_repeating_too(club):
    january = monthly(club, "2027-01-01", "2027-01-31")
    made_by(club, "2027-02-10")
    organising.stop_repeating(club, january, "root")
    assert [each.monthly for each in made_by(club, "2027-03-10")] == [False, False]
