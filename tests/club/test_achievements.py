from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import update

from harness.club import Member, codes, do_chores, next_day
from service.club.calendar import days
from service.club.calendar.tables import PuzzleRow
from service.club.play import hints
from service.club.progress import settling
from service.club.progress.achievement_list import ACHIEVEMENTS
from service.puzzles.catalogue import FAMILY_OF
from service.puzzles.sudoku.ladder import CLASSIC_LADDER
from tests.support.joining import join

FAMILIES = {technique.family for technique in CLASSIC_LADDER}


def held(member):
    return set(codes(member.profile.achievements))


def progress(member, code):
    (found,) = (each for each in member.profile.progress if each.achievement.code == code)
    return found.done, found.goal


def close_today(club):
    next_day(club)
    next_day(club)
    do_chores(settling, club)


def test_every_family_of_classic_techniques_has_one():
    assert set(FAMILY_OF.values()) == FAMILIES <= {each.measure for each in ACHIEVEMENTS}


@pytest.mark.parametrize(
    ("levels", "left_out"),
    [
        (("expert", "3x3"), set()),
        (("hard",), {"par", "uniqueness"}),
        (("mini", "medium"), {"par", "fish", "wings", "uniqueness", "chains"}),
        (("mini",), {"par", "speed_run", *FAMILIES} - {"singles"}),
        (("4x4",), {"speed_run", *FAMILIES}),
    ],
)
def test_a_short_lineup_lists_only_what_it_can_earn(club, levels, left_out):
    listed = Member(replace(club, lineup=levels), "Di").profile.progress
    assert set(codes(ACHIEVEMENTS)) - {each.achievement.code for each in listed} == left_out


def test_one_that_is_earned_outlasts_its_level(club, ada):
    ada.solve("easy", 100)
    ada.club = replace(club, lineup=("3x3",))
    assert {"speed_run", "singles"} <= held(ada)


class TestFamilies:
    @pytest.fixture(autouse=True)
    def needs_a_fish(self, club):
        techniques = ["hidden-single", "direct-pointing", "x-wing"]
        with club.database.write() as session:
            session.execute(update(PuzzleRow).values(techniques=techniques))

    def test_a_shortcut_that_singles_could_replace_earns_nothing(self, ada):
        assert set(codes(ada.solve().achievements)) & FAMILIES == {"singles", "fish"}

    def test_a_hint_spoils_them(self, club, ada):
        hints.hint(club, ada.id, ada.start().id)
        assert codes(ada.solve().achievements) == ["first_win"]


def test_a_full_day_shows_its_progress_and_can_be_finished_the_day_after(club, ada):
    day = days.today(club).date
    ada.solve("mini")
    assert progress(ada, "full_day") == (1, 2)
    next_day(club)
    assert progress(ada, "full_day") == (0, 2)
    assert "full_day" not in codes(ada.solve("easy").achievements)
    assert codes(ada.solve("easy", day=day).achievements) == ["full_day"]


def test_a_streak_with_a_day_still_to_catch_up_is_not_yet_an_achievement(club, ada):
    for _ in range(6):
        ada.solve("mini")
        next_day(club)
    assert progress(ada, "streak_7") == (6, 7)
    next_day(club)
    assert codes(ada.solve("mini").achievements) == []
    yesterday = days.today(club).date - timedelta(1)
    assert codes(ada.solve("mini", day=yesterday).achievements) == ["streak_7"]
    assert (progress(ada, "streak_30"), progress(ada, "dailies_10")) == ((8, 30), (8, 10))
    nearest = codes(each.achievement for each in ada.profile.within_reach[:4])
    assert nearest == ["dailies_10", "full_day", "streak_30", "points_10000"]


@pytest.mark.parametrize(
    ("seconds", "on_podium"),
    [
        ([50], []),
        ([50, 60], [50]),
        ([50, 60, 70, 80], [50, 60, 70]),
        ([50, 60, 70, 70, 80], [50, 60, 70, 70]),
        ([0.1, 50, 60], [50]),
    ],
)
def test_the_podium_is_awarded_when_the_day_closes(club, seconds, on_podium):
    field = [(time, Member(club, "Player")) for time in seconds]
    for time, member in field:
        member.solve("mini", time)
    do_chores(settling, club)
    assert not any("podium" in held(member) for _, member in field)
    close_today(club)
    assert [time for time, member in field if "podium" in held(member)] == on_podium


def test_one_earned_between_solves_is_announced_by_the_next_and_only_by_it(club, ada, bo):
    ada.solve("mini", 50), bo.solve("mini", 60)
    close_today(club)
    assert codes(ada.solve("mini").achievements) == ["podium"]
    next_day(club)
    assert codes(ada.solve("mini").achievements) == []


def test_a_daily_solved_on_two_linked_accounts_counts_once(club, ada, bo):
    ada.solve("mini"), bo.solve("mini"), bo.solve("easy")
    join(ada, bo)
    assert progress(ada, "dailies_10") == (2, 10)
