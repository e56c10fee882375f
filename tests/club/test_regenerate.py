from datetime import date

import pytest

from harness.club import Member, at_once, count, next_day, puzzle_id
from service.club.admin.regenerate import NeedsForce, regenerate
from service.club.calendar.tables import PuzzleRow
from service.club.core import admin_log
from service.club.core.errors import Conflict, Invalid
from service.club.messaging import outbox
from service.club.play import attempts
from service.club.play.attempts import Replaced
from service.club.progress import puzzle_boards


def force(club):
    return regenerate(club, puzzle_id(club), "cli:test", force=True, reason="leaked")


def test_an_untouched_puzzle_is_replaced_and_that_is_logged(club, clock):
    old = puzzle_id(club)
    done = regenerate(club, old, "cli:test")
    assert puzzle_id(club) == done.puzzle.id != old
    [action] = admin_log.page(club, size=10).entries
    assert (action.at, action.admin, action.action) == (clock(), "cli:test", "regenerate")
    assert f"2027-01-15 easy: puzzle {old} became {done.puzzle.id}" in action.details


def test_a_started_puzzle_needs_force_and_a_reason(club, ada, bo):
    ada.solve()
    old = bo.start().puzzle.id
    with pytest.raises(NeedsForce) as refusal:
        regenerate(club, old, "cli:test", reason="leaked")
    assert refusal.value.facts == {"started": 2, "solved": 1}
    with pytest.raises(Invalid, match="reason"):
        regenerate(club, old, "cli:test", force=True, reason=" \n")
    assert (puzzle_id(club), admin_log.page(club, size=10).entries) == (old, ())
    force(club)
    assert admin_log.page(club, size=10).entries[0].reason == "leaked"


def test_nothing_earned_is_lost_and_only_the_better_points_count(club, ada, bo):
    old = puzzle_id(club)
    ada.solve(seconds=360)
    before, unfinished = ada.profile, bo.start()
    force(club)
    assert ada.profile == before
    club.now.advance(seconds=1440)
    assert (bo.finish(unfinished).rank, bo.profile.points) == (2, 60)
    assert (ada.solve(seconds=1440).points, bo.solve(seconds=360).points) == (60, 75)
    assert (ada.profile.points, bo.profile.points) == (75, 75)
    assert [entry.name for entry in puzzle_boards.board(club, old, None, 9).entries] == [
        "Ada",
        "Bo",
    ]


def test_a_retired_puzzle_cannot_be_started_but_its_buttons_lead_on(club, ada):
    old = puzzle_id(club)
    force(club)
    newest = force(club).puzzle.id
    with pytest.raises(Replaced) as refusal:
        attempts.start(club, ada.id, old)
    assert refusal.value.replacement_id == newest
    assert attempts.start_in_slot(club, ada.id, old).attempt.puzzle.id == newest


def test_those_who_started_are_told(club, ada):
    on_the_web = ada.start()
    Member(club, "Cy", telegram_id=77).start()
    Member(club, "Di", telegram_id=88).start("mini")
    done = force(club)
    assert [(each.chat_id, each.topic) for each in outbox.lease(club, 9)] == [(77, "replaced")]
    assert attempts.look(club, ada.id, on_the_web.id).replacement_id == done.puzzle.id


def test_a_closed_day_stays_as_it_is(club):
    next_day(club)
    regenerate(club, puzzle_id(club, day=date(2027, 1, 15)), "cli:test")
    next_day(club)
    with pytest.raises(Conflict, match="has closed"):
        regenerate(club, puzzle_id(club, day=date(2027, 1, 15)), "cli:test", True, "late")


def test_admins_side_by_side_replace_a_puzzle_once(club):
    old = puzzle_id(club, "mini")

    def try_it():
        try:
            return regenerate(club, old, "cli:test").puzzle.id
        except Replaced as refusal:
            return refusal.replacement_id

    assert set(at_once(4, try_it)) == {puzzle_id(club, "mini")}
    assert count(club, PuzzleRow, PuzzleRow.level == "mini") == 2
