from dataclasses import replace
from datetime import date, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from harness.club import at_once, count
from service.club.calendar import days, publish
from service.club.calendar.tables import PuzzleRow
from service.club.core.errors import NotFound
from service.club.play import lineups
from service.scheduler import do_what_is_due


@pytest.fixture
def club(empty_club):
    return replace(empty_club, lineup=("mini",))


def stored(club):
    with club.database.read() as session:
        rows = session.scalars(
            select(PuzzleRow).where(PuzzleRow.day.is_not(None)).order_by(PuzzleRow.id)
        )
        return [(row.day, row.level, row.grid) for row in rows]


def test_today_comes_first_then_seven_more_days(empty_club):
    do_what_is_due(empty_club)
    assert [(day.day, level) for day, level, _ in stored(empty_club)] == [
        (day, level) for day in range(15, 23) for level in ("mini", "easy")
    ]


def test_a_second_pass_changes_nothing(club):
    do_what_is_due(club)
    before = stored(club)
    do_what_is_due(club)
    assert stored(club) == before


def test_schedulers_side_by_side_make_one_set(club):
    at_once(3, lambda: do_what_is_due(replace(club, random=Random())))
    assert sorted(day.day for day, _, _ in stored(club)) == list(range(15, 23))


def test_after_long_downtime_it_goes_on_from_today(club, clock):
    do_what_is_due(club)
    clock.advance(days=30)
    do_what_is_due(club)
    assert [day for day, _, _ in stored(club)[8:]] == [
        date(2027, 2, 14) + timedelta(ahead) for ahead in range(8)
    ]


def test_a_grid_is_never_stored_twice(club):
    today, tomorrow, *_ = publish.plan_days(club)
    for day in (today, tomorrow):
        publish.fill_slot(replace(club, random=Random(1)), day, "mini")
    assert len({grid for _, _, grid in stored(club)}) == 2


def test_a_pass_that_is_told_to_stop_does(club):
    do_what_is_due(club, stopping=lambda: count(club, PuzzleRow) >= 2)
    assert count(club, PuzzleRow) == 2


def test_midnight_opens_the_next_day(club, clock):
    club = replace(club, zone=ZoneInfo("Asia/Taipei"))
    do_what_is_due(club)
    clock.set("2027-01-15 15:59:59.999")
    assert lineups.lineup(club).day.date == date(2027, 1, 15)
    with pytest.raises(NotFound, match="still to come"):
        lineups.lineup(club, date(2027, 1, 16))
    clock.set("2027-01-15 16:00")
    assert lineups.lineup(club).puzzle("mini").day.date == date(2027, 1, 16)


@pytest.mark.parametrize(
    ("zone", "change", "hours"),
    [
        ("Europe/Berlin", date(2027, 3, 28), 23),
        ("Europe/Berlin", date(2027, 10, 31), 25),
        ("America/Havana", date(2027, 3, 14), 23),  # This day has no midnight.
        ("America/Havana", date(2027, 11, 7), 25),  # This one has two.
    ],
)
def test_a_clock_change_leaves_neither_gap_nor_double(club, clock, zone, change, hours):
    club = replace(club, zone=ZoneInfo(zone))
    clock.set(f"{change - timedelta(2)} 12:00")
    todays = []
    for _ in range(4 * 24):
        if clock().hour % 12 == 0:
            do_what_is_due(club)
        todays.append(lineups.lineup(club).puzzle("mini").day)
        clock.advance(hours=1)
    changed = [day for day in todays if day.date == change]
    assert len(changed) == hours
    assert changed[0].closes_at - changed[0].ends_at == timedelta(hours=24)
    assert [day.date for day in dict.fromkeys(todays)] == [
        change + timedelta(shift) for shift in range(-2, 3)
    ]


@pytest.mark.parametrize(
    ("zone", "next_opens"), [("Asia/Taipei", "2027-01-15 16:00"), ("Etc/GMT+8", "2027-01-16 08:00")]
)
def test_an_open_day_keeps_its_instants_when_the_zone_changes(club, clock, zone, next_opens):
    clock.set("2027-01-15 02:00")
    do_what_is_due(club)
    before = days.today(club)
    moved = replace(club, zone=ZoneInfo(zone))
    do_what_is_due(moved)
    assert days.today(moved) == before
    clock.set(next_opens)
    assert days.today(moved).opens_at == clock()
    clock.advance(seconds=-1)
    assert days.today(moved) == before


def test_a_shorter_lineup_holds_from_tomorrow(empty_club, club):
    do_what_is_due(empty_club)
    do_what_is_due(club)
    assert [day.day for day, level, _ in stored(club) if level == "easy"] == [15]
