from dataclasses import replace

import pytest

from harness.club import at_once, codes, count, run_scheduler
from service.club.calendar import pool
from service.club.calendar.tables import PoolRow
from service.club.core.errors import Conflict, NotFound
from service.club.play import clocks, hints, practice
from service.club.progress import puzzle_boards
from service.club.progress.standing import Standing


def test_off_the_clock_pauses_and_counts_for_the_streak_alone(club, ada, clock):
    attempt = ada.start()
    hints.hint(club, ada.id, attempt.id)
    with pytest.raises(Conflict, match="off the clock"):
        clocks.set_paused(club, ada.id, attempt.id, True)
    freed = clocks.take_off_the_clock(club, ada.id, attempt.id)
    assert (freed.rules.ranks, freed.hints_left, freed.solution) == (False, None, None)
    for paused in (True, True, False, False):
        clock.advance(seconds=30)
        assert clocks.set_paused(club, ada.id, attempt.id, paused).paused is paused
    result = ada.finish(attempt)
    assert (result.standing, result.score_ms, result.new_record) == (
        Standing.UNRANKED,
        60_000,
        False,
    )
    assert (codes(result.achievements), ada.profile.streak.current) == (["first_win"], 1)


def test_practice_earns_no_rank_and_no_streak(club, ada, clock):
    attempt = practice.start(club, ada.id, "mini").attempt
    assert (attempt.puzzle.day, attempt.rules.ranks, len(attempt.solution)) == (None, False, 36)
    clock.advance(seconds=60)
    assert (ada.finish(attempt).points, ada.profile.streak.current) == (0, 0)
    with pytest.raises(NotFound):
        puzzle_boards.board(club, attempt.puzzle.id, None, 10)


def test_the_scheduler_keeps_the_pool_full_and_no_puzzle_is_handed_out_twice(club):
    club = replace(club, lineup=("mini",), pooled_levels=("mini",))
    for _ in range(pool.POOL_SIZE + 1):
        run_scheduler(club)
    assert count(club, PoolRow) == pool.POOL_SIZE
    assert len(set(at_once(8, lambda: pool.take(club, "mini")))) == 8
    assert (count(club, PoolRow), pool.levels_short(club)) == (pool.POOL_SIZE - 8, ["mini"])
