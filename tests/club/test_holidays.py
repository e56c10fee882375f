from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

import pytest

from harness.club import at_once, count, do_chores, next_day, run_scheduler
from service.club.admin import holidays, planning
from service.club.calendar import days, publish
from service.club.calendar.spans import read_bare_span, read_span
from service.club.calendar.tables import DayRow
from service.club.core import admin_log
from service.club.core.errors import Conflict, Invalid, NotFound
from service.club.play import lineups
from service.club.progress import settling
from tests.support.standings import streaks


def january(day):
    return date(2027, 1, day)


def listed(club):
    return [(str(each.first_day), each.days, each.reason) for each in holidays.ahead(club)]


def logged(club):
    return [(each.action, each.details) for each in reversed(admin_log.page(club).entries)]


def go_on_to(club, day):
    while days.today(club).date < january(day):
        next_day(club), do_chores(holidays, club), do_chores(settling, club)


def test_one_holiday_mends_the_past_and_covers_days_not_yet_planned(club, ada, bo):
    ada.solve("mini"), bo.solve("mini"), go_on_to(club, 17), bo.solve("mini"), go_on_to(club, 20)
    assert streaks(club) == {}
    holidays.excuse(club, january(16), january(29), "root", "winter")
    assert streaks(club) == {"Ada": 1, "Bo": 2}
    go_on_to(club, 30), ada.solve("mini")
    next_day(club), next_day(club), do_chores(settling, club)
    assert streaks(club) == {"Ada": 2} == {"Ada": ada.profile.streak.current}


def test_far_days_are_not_planned_and_outlast_downtime_and_a_change_of_zone(club, clock):
    planned = count(club, DayRow), planning.days_ahead(club)
    holidays.excuse(club, date(2027, 7, 1), date(2027, 7, 14), "root")
    publish.plan_days(club)
    assert (count(club, DayRow), planning.days_ahead(club)) == planned
    club = replace(club, zone=ZoneInfo("Asia/Tokyo"))
    clock.set("2027-07-12 16:00"), run_scheduler(club)
    assert (days.today(club).date, lineups.lineup(club).excused) == (date(2027, 7, 13), True)
    assert [day.excused for day in planning.days_ahead(club)][:3] == [True, True, False]


def test_excusing_twice_or_at_once_is_excusing_once(club):
    at_once(3, lambda: holidays.excuse(club, january(20), january(29), "root", "winter"))
    holidays.excuse(club, january(25), january(31), "root", "snow")
    assert listed(club) == [("2027-01-20", 10, "winter"), ("2027-01-30", 2, "snow")]
    assert logged(club) == [
        ("excuse", "2027-01-20 – 2027-01-29"),
        ("excuse", "2027-01-25 – 2027-01-31"),
    ]


def test_only_the_days_that_have_not_begun_are_taken_back(club, ada):
    ada.solve("mini")
    holidays.excuse(club, january(16), january(31), "root"), go_on_to(club, 17)
    assert holidays.take_back(club, january(25), january(25), "root") == [january(25)]
    assert listed(club) == [("2027-01-17", 8, ""), ("2027-01-26", 6, "")]
    assert len(holidays.take_back(club, date.min, date.max, "root")) == 13
    assert holidays.take_back(club, date.min, date.max, "root") == []
    with pytest.raises(Conflict, match="has begun"):
        holidays.take_back(club, january(17), january(17), "root")
    assert (listed(club), len(logged(club))) == ([("2027-01-17", 1, "")], 3)
    go_on_to(club, 19)
    assert streaks(club) == {"Ada": 1}
    go_on_to(club, 20)
    assert streaks(club) == {}


@pytest.mark.parametrize(
    ("first", "last", "refusal", "cause"),
    [
        (january(20), january(19), Invalid, "after the last"),
        (date(2026, 7, 1), date(2027, 7, 14), Invalid, "379 days, and at most 120"),
        (date.min, date.max, Invalid, "at most 120"),
        (date.max, date.max, Invalid, "up to 2029-01-14"),
        (january(1), january(14), NotFound, "2027-01-01 – 2027-01-14"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(club, first, last, refusal, cause):
    with pytest.raises(refusal, match=cause):
        holidays.excuse(club, first, last, "root")
    assert (listed(club), logged(club)) == ([], [])


@pytest.mark.parametrize("engine_name", ["sqlite"])
def test_a_span_is_read_as_people_type_it(club, engine_name):
    for typed in (
        "2027-01-16 2027-01-29 Winter, 2027",
        "from 2027-01-16 to 2027-01-29: Winter, 2027",
        "2027/1/16–2027/1/29 - Winter, 2027",
        "2027.01.16..2027.01.29\nWinter, 2027",
        "2027-01-16-2027-01-29, Winter, 2027",
        " TOMORROW until ２０２７－０１－２９ Winter, 2027",
        "从明天到2027年1月29日，Winter, 2027",
    ):
        assert read_span(club, typed) == (january(16), january(29), "Winter, 2027")
    assert read_span(club, "today today's storm") == (january(15), january(15), "today's storm")
    assert read_span(club, "today tornado") == (january(15), january(15), "tornado")
    for typed, named in {
        "summer": "summer",
        "2027-02-30": "2027-02-30",
        "2027-07-01 07-14 summer": "07-14",
        "2027-07-01 2027-07-144": "2027-07-144",
        "2027-07-01 to Friday": "Friday",
        "2027-07-01 2027-07-03 2027-07-05": "2027-07-05",
    }.items():
        with pytest.raises(Invalid, match=named):
            read_span(club, typed)
    with pytest.raises(Invalid, match="please"):
        read_bare_span(club, "today please")
