from random import Random

import pytest

from harness.club import next_day, puzzle_id, run_scheduler
from service.club.admin import week_planning
from service.club.admin.regenerate import OwnGrid, regenerate
from service.club.core.errors import Conflict
from service.club.imports import waiting
from service.club.upkeep import health
from tests.support.own_puzzles import EASY, TOMORROW, bring, coming, grids

OWN = 10


@pytest.fixture
def ids(club):
    return [each.puzzle.id for each in bring(club, *grids("easy", OWN)).accepted]


def test_moving_one_moves_its_day_and_twice_is_once(club, ids):
    own = grids("easy", OWN)
    for _ in range(2):
        assert waiting.move(club, ids[9], 1, "root").date == TOMORROW
    assert waiting.move(club, ids[0], 10**30, "root").position == OWN
    assert coming(club, "easy") == (own[9], *own[1:7])


def test_the_rest_move_up_for_one_that_is_withdrawn_and_it_may_come_again(club, ids):
    own = grids("easy", OWN)
    waiting.withdraw(club, ids[0], "root")
    assert coming(club, "easy") == own[1:8]
    assert bring(club, own[0]).accepted[0].puzzle.position == OWN


def test_generated_puzzles_fill_the_days_that_are_left_even_after_a_regeneration(club, ids):
    regenerate(club, ids[0], "root")
    waiting.move(club, ids[1], 1, "root")
    assert waiting.withdraw_all(club, "root") == OWN - 1
    run_scheduler(club)
    assert not {None, *grids("easy", OWN)} & set(coming(club, "easy"))
    assert health.days_stocked(club) == 8


def test_one_whose_day_is_regenerated_may_come_again(club, ada):
    [brought] = bring(club, EASY, player_id=ada.id).accepted
    regenerate(club, brought.puzzle.id, "root")
    assert coming(club, "easy", 1) not in [(EASY,), (None,)]
    bring(club, EASY)
    assert coming(club, "easy", 1) == (EASY,)


def test_one_that_a_grid_displaces_keeps_its_turn(club, ids):
    regenerate(club, ids[0], "root", grid=OwnGrid(EASY))
    assert coming(club, "easy", 3) == (EASY, *grids("easy", OWN)[:2])
    assert waiting.listing(club).counts == {"easy": OWN + 1}


@pytest.mark.parametrize("moment", ["2027-01-15 23:59:55", "2027-01-16 09:00"])
def test_one_whose_day_has_come_stays(club, clock, ids, moment):
    clock.set(moment)
    with pytest.raises(Conflict):
        waiting.withdraw(club, ids[0], "root")
    waiting.move(club, ids[5], 1, "root")
    waiting.withdraw_all(club, "root")
    assert puzzle_id(club, "easy", TOMORROW) == ids[0]


def test_only_who_has_seen_a_grid_is_shown_it(club, ada, bo):
    bring(club, *grids("easy", 1), player_id=ada.id)
    shown = [
        waiting.listing(club, viewer_id=each).puzzles[0].grid for each in (ada.id, bo.id, None)
    ]
    assert shown == [*grids("easy", 1), None, None]


def test_whatever_is_changed_each_comes_once_on_the_day_last_foretold(club, ids):
    random, foretold = Random(14), {}
    for _ in range(30):
        line = waiting.everything(club)
        act = random.choice(("move", "plan", "plan", "day"))
        if act == "move" and line:
            waiting.move(club, random.choice(line).id, random.randint(1, OWN), "root")
        elif act == "plan":
            levels = random.choice((["mini"], ["easy"], None))
            week_planning.change(club, {random.randrange(1, 7): levels}, "root")
        else:
            next_day(club)
        foretold |= {each.id: each.date for each in waiting.everything(club)}
    while club.now().date() < max(foretold.values()):
        next_day(club)
        run_scheduler(club)
    assert {each: puzzle_id(club, "easy", day) for each, day in foretold.items()} == dict(
        zip(ids, ids, strict=True)
    )
