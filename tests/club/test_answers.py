from dataclasses import replace
from datetime import date

import pytest

from harness.club import (
    Member,
    at_once,
    codes,
    count,
    solution,
    with_mistake,
)
from service.club.core.errors import Conflict, Invalid
from service.club.progress.standing import Standing
from service.club.progress.tables import AchievementRow, ResultRow


def test_the_solution_freezes_the_time(ada, clock):
    attempt = ada.start()
    clock.advance(seconds=200, milliseconds=345)
    result = ada.finish(attempt)
    assert (result.elapsed_ms, result.score_ms, result.rank) == (200_345, 200_345, 1)
    assert codes(result.achievements) == ["first_win", "speed_run", "perfect", "singles"]
    clock.advance(hours=1)
    assert ada.finish(attempt) == result


def test_twenty_simultaneous_right_answers_make_one_result(club, ada, clock):
    attempt = ada.start()
    clock.advance(seconds=100)
    solved = solution(club, attempt.puzzle.id)
    outcomes = at_once(20, lambda: ada.send(attempt, solved))
    assert sum(not outcome.repeated for outcome in outcomes) == 1
    assert {outcome.attempt.result.ranked_players for outcome in outcomes} == {1}
    assert (count(club, ResultRow), count(club, AchievementRow)) == (1, 4)


def test_a_wrong_grid_is_saved_and_costs_only_perfect(club, ada, clock):
    attempt = ada.start()
    wrong = with_mistake(solution(club, attempt.puzzle.id), attempt.grid)
    outcome = ada.send(attempt, wrong)
    assert (outcome.judgement.verdict, outcome.attempt.progress) == ("wrong", wrong)
    assert attempt.grid.index(".") in outcome.judgement.cells
    clock.advance(seconds=100)
    result = ada.finish(attempt)
    assert (result.score_ms, codes(result.achievements)) == (
        100_000,
        ["first_win", "speed_run", "singles"],
    )


def test_unfinished_and_refused_answers_are_free(club, ada, clock):
    attempt = ada.start()
    partial = with_mistake(attempt.grid, attempt.grid)
    assert ada.send(attempt, partial).judgement.verdict == "incomplete"
    with pytest.raises(Invalid, match="80 cells"):
        ada.send(attempt, partial[:80])
    assert ada.start().progress == partial
    clock.advance(seconds=400)
    assert "perfect" in codes(ada.finish(attempt).achievements)


def test_a_solved_attempt_takes_no_other_grid(ada):
    ada.solve()
    attempt = ada.start()
    with pytest.raises(Conflict, match="already solved"):
        ada.send(attempt, attempt.grid)


@pytest.mark.parametrize(
    ("level", "seconds", "earned"),
    [("easy", 299.999, True), ("easy", 300, False), ("mini", 60, False)],
)
def test_a_speed_run_is_a_nine_by_nine_in_under_five_minutes(ada, level, seconds, earned):
    assert ("speed_run" in codes(ada.solve(level, seconds).achievements)) is earned


def test_an_achievement_is_announced_once(ada):
    assert codes(ada.solve("mini").achievements) == ["first_win", "perfect", "singles"]
    assert codes(ada.solve("easy", 200).achievements) == ["speed_run", "full_day"]


def test_an_inhuman_time_is_solved_but_held(ada, bo):
    fastest = ada.start().grid.count(".") * 0.2
    held = ada.solve(seconds=fastest - 0.001)
    assert (held.standing, held.rank, held.points, held.new_record) == (
        Standing.HELD,
        None,
        0,
        False,
    )
    assert "until an admin clears it" in str(held.remark)
    assert (codes(held.achievements), ada.profile.streak.current) == (["first_win"], 1)
    assert bo.solve(seconds=fastest).rank == 1


def test_the_speed_check_can_be_switched_off(club):
    assert Member(replace(club, speed_check=False), "Ada").solve(seconds=0).rank == 1


def test_a_day_ranks_answers_until_it_closes(ada, bo, clock):
    in_time, late = ada.start(), bo.start()
    clock.set("2027-01-16 23:59:59.999")
    assert ada.finish(in_time).rank == 1
    clock.set("2027-01-17 00:00")
    result = bo.finish(late)
    assert (result.standing, result.points, result.new_record) == (Standing.UNRANKED, 0, False)
    assert codes(result.achievements) == ["first_win"]
    assert (ada.profile.streak.solved, bo.profile.streak.solved) == ({date(2027, 1, 15)}, set())


def test_points_depend_on_the_level_and_the_score_alone(ada, bo):
    assert (ada.solve("easy", 360).points, bo.solve("easy", 1440).points) == (75, 60)
