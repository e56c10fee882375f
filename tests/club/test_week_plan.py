from dataclasses import replace
from datetime import date, timedelta

import pytest

from harness.club import codes, next_day, open_today, run_scheduler
from service.club.admin import week_planning
from service.club.calendar.plan_words import read_plan
from service.club.core.errors import Invalid
from service.club.play import lineups
from service.club.upkeep import health, monitoring
from tests.support.own_puzzles import bring, coming, grids

FRIDAY = date(2027, 1, 15)
MON, TUE, WED, THU, FRI, SAT, SUN = range(7)


def levels(club, ahead):
    slots = lineups.planned_lineup(club, FRIDAY + timedelta(ahead)).slots
    return [slot.puzzle.level.name for slot in slots]


def test_each_weekday_gets_its_levels_and_today_stays(club):
    run_scheduler(club)
    week_planning.change(club, {FRI: ["3x3"], SAT: ["medium", "mini"], MON: ["easy"]}, "root")
    assert health.obstacle(club) is None
    run_scheduler(club)
    usual = ["mini", "easy"]
    assert [levels(club, ahead) for ahead in (0, 1, 2, 3, 7)] == [
        usual,
        ["mini", "medium"],
        usual,
        ["easy"],
        ["3x3"],
    ]
    assert set(monitoring.take(club).days_stocked.values()) == {health.days_stocked(club)} == {8}


def test_a_reset_leaves_an_open_day_as_it_was_planned(club):
    week_planning.change(club, {SAT: ["mini"], SUN: ["mini"]}, "root")
    next_day(club)
    week_planning.reset(club, "root")
    run_scheduler(club)
    assert (levels(club, 1), levels(club, 2)) == (["mini"], ["mini", "easy"])


def test_a_day_that_opens_after_long_downtime_follows_the_plan(club):
    week_planning.change(club, {SAT: ["mini"]}, "root")
    club.now.advance(days=15)
    open_today(club)
    assert levels(club, 15) == ["mini"]


def test_a_weekday_without_a_plan_follows_the_setting(club):
    week_planning.change(club, {SAT: ["easy", "mini"], SUN: ["easy"]}, "root")
    run_scheduler(replace(club, lineup=("mini",)))
    assert (levels(club, 1), levels(club, 2)) == (["mini"], ["easy"])


def test_own_puzzles_move_to_the_days_that_offer_their_level(club):
    first, second = grids("easy", 2)
    bring(club, first, second)
    week_planning.change(club, {SAT: ["mini"]}, "root")
    assert coming(club, "easy", 3) == (None, first, second)


def test_a_streak_runs_through_days_of_different_levels(club, ada):
    week_planning.change(club, {SAT: ["3x3", "mini"]}, "root")
    ada.solve("easy")
    next_day(club)
    ada.solve("mini")
    assert "full_day" in codes(ada.solve("3x3").achievements)
    assert ada.profile.streak.current == 2


@pytest.mark.parametrize(("chosen", "cause"), [([], "Sunday needs"), (["4x5"], "can offer")])
def test_a_bad_day_refuses_the_whole_change(club, chosen, cause):
    with pytest.raises(Invalid, match=cause):
        week_planning.change(club, {SAT: ["mini"], SUN: chosen}, "root")
    run_scheduler(club)
    assert levels(club, 1) == ["mini", "easy"]


@pytest.mark.parametrize(
    "typed",
    [
        "monday easy saturday expert",
        "Mon: Easy; SAT: Expert.",
        "easy on Mondays and expert on Saturday",
        "mon = easy\n\nsat = expert",
        "周一 easy，星期六 expert",
    ],
)
def test_a_plan_is_read_as_people_type_it(typed):
    assert read_plan(typed) == {MON: ("easy",), SAT: ("expert",)}


@pytest.mark.parametrize("typed", ["Mon-Tue - easy", "Monday · Easy\nTuesday · Easy"])
def test_a_dash_or_a_dot_may_part_days_from_levels(typed):
    assert read_plan(typed) == {MON: ("easy",), TUE: ("easy",)}


def test_a_plan_can_name_several_days_and_levels():
    assert read_plan("sun to tue mini 3 x 3, weekdays usual, wed+thu easy") == {
        SUN: ("mini", "3x3"),
        **dict.fromkeys((MON, TUE, FRI)),
        **dict.fromkeys((WED, THU), ("easy",)),
    }


@pytest.mark.parametrize(
    ("typed", "cause"), [("monday easy please", "“please”"), ("monday", "Give"), ("-", "“-”")]
)
def test_no_word_of_a_plan_is_dropped(typed, cause):
    with pytest.raises(Invalid, match=cause):
        read_plan(typed)
