from dataclasses import replace
from datetime import timedelta

import pytest

from harness.club import at_once, count, do_chores, with_mistake
from service.club.account import personal_data
from service.club.attempts.tables import AttemptRow
from service.club.core.errors import Invalid
from service.club.play import answers, recognising
from service.club.play.answers import ChatOrigin
from service.club.time_attack import attack_bests, attack_runs, time_attack
from service.club.time_attack.tables import AttackRunRow
from service.puzzles.kind import Verdict
from tests.support.attacking import play, solution_of, solve
from tests.support.joining import join


def test_each_solution_brings_the_next_grid_until_the_time_is_up(club, clock, ada):
    first = time_attack.start(club, ada.id)
    second = solve(ada, first, 40)
    assert (second.solved, second.left_ms, second.number) == (1, 260_000, 2)
    assert second.sheet.grid != first.sheet.grid
    third = solve(ada, second, 259.999)
    over = solve(ada, third, 0.001)
    assert (over.over, over.sheet, over.solved, over.splits_ms) == (
        True,
        None,
        2,
        (40_000, 259_999),
    )
    assert (over.new_record, over.best.rank, over.best.time_ms) == (False, 1, 299_999)


def test_a_wrong_grid_is_kept_and_an_unreadable_one_loses_nothing(club, ada):
    run = time_attack.start(club, ada.id)
    wrong = with_mistake(solution_of(run.sheet.grid), run.sheet.grid)
    assert time_attack.answer(club, ada.id, run.id, 1, wrong).verdict is Verdict.WRONG
    with pytest.raises(Invalid):
        time_attack.answer(club, ada.id, run.id, 1, "hello")
    assert time_attack.start(club, ada.id).sheet == replace(run.sheet, progress=wrong, revision=1)


def test_requests_at_the_same_moment_count_once(club, clock, ada):
    [run] = set(at_once(4, lambda: time_attack.start(club, ada.id)))
    clock.advance(seconds=30)
    [after] = set(at_once(4, lambda: solve(ada, run, 0)))
    assert (after.solved, count(club, AttemptRow)) == (1, 2)


def test_a_chat_update_that_comes_again_starts_no_second_run(club, clock, ada):
    run = time_attack.start(club, ada.id, "7")
    clock.advance(minutes=6)
    assert time_attack.start(club, ada.id, "7").id == run.id
    assert time_attack.start(club, ada.id, "8").id != run.id


def test_a_solution_sent_in_time_counts_however_late_it_is_read(club, clock, ada):
    run = solve(ada, time_attack.start(club, ada.id))
    origin = ChatOrigin(clock() + timedelta(seconds=269), "7", 12)
    clock.advance(minutes=10)
    do_chores(time_attack, club)
    answers.submit(club, ada.id, run.sheet.id, solution_of(run.sheet.grid), origin)
    late = time_attack.look(club, ada.id, run.id)
    assert (late.over, late.best.solved, late.best.time_ms) == (True, 2, 299_000)
    assert not late.new_record


def test_only_a_better_run_is_a_record(ada):
    runs = [play(ada, *splits) for splits in ([], [50], [50], [49], [90, 90], [20])]
    assert [run.new_record for run in runs] == [False, False, False, True, True, False]
    assert (runs[-1].best.solved, runs[-1].best.time_ms) == (2, 180_000)


def test_one_inhuman_grid_unranks_the_run_unless_the_check_is_off(club, ada):
    held = play(ada, 60, 4, 60)
    assert (held.solved, held.best, held.new_record) == (3, None, False)
    assert "faster than a person" in str(held.remark)
    ada.club = replace(club, speed_check=False)
    assert play(ada, 1).best.solved == 1


def test_a_run_ends_at_the_most_grids(club, ada, monkeypatch):
    monkeypatch.setattr(attack_runs, "MOST_GRIDS", 2)
    assert solve(ada, solve(ada, time_attack.start(club, ada.id))).over


def test_the_scheduler_closes_a_run_and_later_keeps_only_its_score(club, clock, ada):
    solve(ada, time_attack.start(club, ada.id))
    do_chores(time_attack, club)
    assert attack_bests.board(club, None, 5).total == 0
    clock.advance(minutes=5)
    do_chores(time_attack, club)
    assert (attack_bests.board(club, None, 5).total, count(club, AttackRunRow)) == (1, 1)
    clock.advance(days=3)
    do_chores(time_attack, club)
    assert (count(club, AttackRunRow), count(club, AttemptRow)) == (0, 0)
    assert attack_bests.board(club, ada.id, 5).me.solved == 1


@pytest.mark.parametrize("splits", [([30], [30, 30]), ([30, 30], [30]), ([], [30, 30])])
def test_linking_keeps_the_better_best_and_the_later_run(club, ada, bo, splits):
    play(ada, *splits[0])
    play(bo, *splits[1])
    time_attack.start(club, ada.id)
    later = time_attack.start(club, bo.id)
    join(ada, bo)
    board = attack_bests.board(club, ada.id, 5)
    assert (board.total, board.entries, board.me.solved) == (1, (board.me,), 2)
    assert time_attack.start(club, ada.id).sheet == later.sheet


def test_an_export_holds_the_runs_but_no_solution(club, ada):
    play(ada, 30)
    run = time_attack.start(club, ada.id)
    data = personal_data.export(club, ada.id)
    assert (data["time_attack_best"]["solved"], len(data["time_attack_runs"])) == (1, 2)
    assert run.sheet.grid in str(data)
    assert solution_of(run.sheet.grid) not in str(data)


def test_showing_a_run_in_the_chat_brings_it_back_to_the_fore(club, clock, ada):
    run = time_attack.start(club, ada.id)
    clock.advance(seconds=1)
    daily = ada.start("mini")
    assert recognising.attempt_meant(club, ada.id, "r1c1 1") == daily.id
    clock.advance(seconds=1), time_attack.show_in_chat(club, ada.id, run.id)
    assert recognising.attempt_meant(club, ada.id, "r1c1 1") == run.sheet.id
