from dataclasses import replace
from datetime import date

import pytest

from harness.club import count, next_day, puzzle_id
from service.club.account import personal_data
from service.club.admin import planning
from service.club.admin.regenerate import regenerate
from service.club.attempts.tables import AttemptRow, PreviewRow
from service.club.calendar import publish
from service.club.play.previews import preview
from tests.support.joining import join


@pytest.fixture
def tomorrows(club):
    publish.fill_slot(club, date(2027, 1, 16), "easy")
    return puzzle_id(club, "easy", date(2027, 1, 16))


def test_a_preview_shows_its_viewer_the_grid_and_opens_no_attempt(club, ada, bo, tomorrows):
    grid = preview(club, tomorrows, "root", ada.id).grid
    assert [planning.inspect(club, tomorrows, each.id).grid for each in (ada, bo)] == [grid, None]
    assert count(club, AttemptRow) == 0
    assert len(personal_data.export(club, ada.id)["previews"]) == 1


def test_an_attempt_whose_clock_is_running_stays_ranked(club, ada, clock):
    ada.start(), clock.advance(seconds=5)
    preview(club, puzzle_id(club), "root", ada.id)
    assert ada.solve().rank == 1


def test_what_only_admins_have_seen_is_regenerated_without_force(club, ada, tomorrows):
    preview(club, tomorrows, "root", ada.id)
    assert regenerate(club, tomorrows, "root").started == 0
    next_day(club)
    assert ada.solve().rank == 1


def test_joining_a_guest_who_previewed_takes_the_rank_away(club, ada, bo):
    preview(club, puzzle_id(club), "root", bo.id)
    kept = ada.solve("mini").points
    assert ada.solve("easy").rank == 1
    join(ada, bo)
    assert (ada.start().result.rank, ada.profile.points) == (None, kept)
    assert count(club, PreviewRow, PreviewRow.player_id == ada.id) == 1


def test_a_previewed_level_can_leave_the_lineup(club, ada, tomorrows):
    preview(club, tomorrows, "root", ada.id)
    publish.plan_days(replace(club, lineup=("mini",)))
    assert count(club, PreviewRow) == 0


def test_whoever_has_seen_a_grid_plays_it_for_the_streak_alone(club, ada, bo, tomorrows):
    preview(club, tomorrows, "root", ada.id)
    next_day(club)
    assert (ada.solve().rank, ada.profile.streak.current) == (None, 1)
    assert (bo.solve().rank, ada.solve("mini").rank) == (1, 1)
