"""No solve gains by a clock that is put back, and hardly any loses."""

from dataclasses import replace
from datetime import timedelta

import pytest

from harness.club import Member, at_once, solution, with_digit
from service.app import create_app
from service.club.attempts import timeline
from service.club.attempts.modes import UNTIMED
from service.club.attempts.tables import AttemptRow
from service.club.duels.tables import Ending
from service.club.play import answers, attempts, clocks, practice
from service.club.play.answers import ChatOrigin
from service.club.progress.standing import Standing
from service.club.time_attack import attack_bests, time_attack
from service.scheduler import do_what_is_due
from tests.support import attacking, drilling, duelling
from tests.support.administering import Browser
from tests.support.modes import MODES


@pytest.fixture
def lineup():
    return ("mini",)


def seconds_on(member, attempt):
    return attempts.look(member.club, member.id, attempt.id).elapsed_ms / 1000


def fill_a_cell(member, attempt):
    progress = attempts.look(member.club, member.id, attempt.id).progress
    cell = progress.index(".")
    digit = solution(member.club, attempt.puzzle.id)[cell]
    answers.save(member.club, member.id, attempt.id, with_digit(progress, cell, digit))


@pytest.mark.parametrize("mode", MODES)
def test_in_every_mode_the_time_stays_true(ada, machine, mode):
    attempt = MODES[mode](ada, "mini")
    before = seconds_on(ada, attempt)
    machine.wait(seconds=60), machine.step(hours=-1), machine.wait(seconds=30)
    result = ada.finish(attempt)
    assert result.elapsed_ms / 1000 == before + 100
    assert (result.standing is Standing.RANKED) == attempt.rules.ranks


@pytest.mark.parametrize("back", [30, 600, 3600, 86400])
def test_a_step_that_is_shorter_or_longer_than_the_solve(ada, machine, back):
    attempt = ada.start("mini")
    machine.wait(minutes=70), machine.step(seconds=-back)
    assert ada.finish(attempt).elapsed_ms == (70 * 60 + 10) * 1000


@pytest.mark.parametrize("touched", [True, False])
def test_a_step_back_to_the_very_moment_at_which_it_began(ada, bo, machine, touched):
    attempt, run = ada.start("mini"), time_attack.start(ada.club, bo.id)
    machine.wait(seconds=120)
    if touched:
        fill_a_cell(ada, attempt)
    machine.step(seconds=-120), machine.wait(seconds=30)
    assert ada.finish(attempt).elapsed_ms == 160_000
    assert attacking.solve(bo, run, 0).splits_ms == (160_000,)


@pytest.mark.parametrize("back", [500, 600])
def test_a_step_back_to_the_end_or_the_start_of_a_duels_solve(ada, bo, machine, back):
    duel = duelling.accepted_duel(ada, bo)
    machine.wait(seconds=1000), duelling.solve(ada, duel, 100), machine.wait(seconds=500)
    machine.step(seconds=-back), duelling.solve(bo, duel, 150)
    seen = duelling.seen_by(ada, duel)
    assert (seen.ending, seen.won) == (Ending.SLOWER, True)


def test_a_step_during_a_slow_pass_is_taken_as_measured(club, clock, ada, machine):
    attempt = ada.start("mini")
    machine.wait(seconds=100), clock.advance(seconds=45 - 3600)
    for _ in range(2):
        do_what_is_due(club, put_back=timedelta(hours=1)), clock.advance(seconds=5)
    assert ada.finish(attempt).elapsed_ms == 155_000


def test_two_schedulers_move_a_clock_once(club, clock, ada, machine):
    attempt = ada.start("mini")
    machine.set_clock(hours=-1), do_what_is_due(club), clock.advance(seconds=5)
    at_once(3, lambda: do_what_is_due(club))
    assert seconds_on(ada, attempt) == 10


def test_a_day_ahead_and_back(club, ada, bo, machine):
    before = ada.start("mini")
    machine.step(days=1)
    meanwhile = bo.start("mini")
    fill_a_cell(ada, before), machine.wait(seconds=60), machine.step(days=-1)
    assert (ada.finish(before).elapsed_ms, bo.finish(meanwhile).elapsed_ms) == (80_000, 70_000)
    assert (ada.profile.streak.current, ada.start("mini").result.rank) == (1, 1)


def test_tomorrows_puzzle_stays_open_only_to_whoever_began_it(club, settings, ada, bo, machine):
    machine.step(days=1)
    attempt = ada.start("mini")
    machine.wait(seconds=60), machine.step(days=-1)
    app, page = create_app(club, settings), f"/play/{attempt.puzzle.id}"

    def answers_to(*members):
        return [Browser(app, member.token).get(page).status_code for member in members]

    assert answers_to(ada, bo) == [200, 404]
    ada.finish(attempt)
    assert answers_to(ada, bo) == [200, 404]


def test_tomorrows_puzzle_that_was_played_outlasts_a_shorter_line_up(club, ada, machine):
    machine.step(days=1)
    attempt = ada.start("mini")
    machine.step(days=-1)
    do_what_is_due(replace(club, lineup=("3x3",)))
    assert ada.finish(attempt).elapsed_ms == 10_000


def test_ahead_for_one_pass(club, clock, ada, machine):
    machine.set_clock(days=1), do_what_is_due(club)
    attempt = practice.start(club, ada.id, "mini").attempt
    clock.advance(days=-1, seconds=5), do_what_is_due(club)
    machine.wait(seconds=60)
    assert ada.finish(attempt).elapsed_ms == 65_000


def test_one_that_begins_just_after_the_step_is_left_alone(ada, machine):
    machine.set_clock(hours=-1)
    attempt = ada.start("mini")
    machine.notice()
    assert seconds_on(ada, attempt) == 5


@pytest.mark.parametrize("speed_check", [True, False])
@pytest.mark.parametrize("played_for", [0, 60])
def test_one_that_ends_before_the_step_is_noticed_has_no_rank(
    club, clock, bo, machine, speed_check, played_for
):
    bo.solve("mini", 300)
    ada = Member(replace(club, speed_check=speed_check), "Ada")
    attempt = ada.start("mini")
    clock.advance(seconds=played_for), fill_a_cell(ada, attempt), machine.set_clock(hours=-1)
    fill_a_cell(ada, attempt)
    assert seconds_on(ada, attempt) == played_for + 1
    at_first = ada.finish(attempt)
    machine.notice()
    for result in (at_first, ada.start("mini").result):
        assert (result.standing, result.remark, result.points) == (Standing.UNRANKED, UNTIMED, 0)
        assert result.elapsed_ms == (played_for + 1) * 1000
    assert (ada.profile.streak.current, bo.start("mini").result.rank) == (1, 1)


def test_a_step_while_the_service_was_stopped_is_of_unknown_length(ada, bo, machine):
    slow = bo.start("mini")
    machine.wait(hours=2)
    quick = ada.start("mini")
    machine.wait(seconds=20), machine.set_clock(hours=-1), machine.notice(after_a_break=True)
    result = ada.finish(quick)
    assert (result.rank, result.remark, result.elapsed_ms // 1000) == (None, UNTIMED, 30)
    assert (ada.profile.streak.current, bo.finish(slow).rank) == (1, 1)


def test_a_timeline_goes_on(club, ada, machine):
    attempt = ada.start("mini")
    machine.wait(seconds=20), fill_a_cell(ada, attempt)
    machine.set_clock(hours=-1), fill_a_cell(ada, attempt)
    machine.notice(), fill_a_cell(ada, attempt)
    with club.database.read() as session:
        saves = timeline.saves(session.get(AttemptRow, attempt.id).timeline)
    assert [save.at_ms for save in saves] == [20_000, 20_000, 30_000]


@pytest.mark.parametrize("paused_before", [True, False])
def test_a_pause(club, ada, machine, paused_before):
    attempt = practice.start(club, ada.id, "mini").attempt
    machine.wait(seconds=60), fill_a_cell(ada, attempt)
    clocks.set_paused(club, ada.id, attempt.id, paused_before)
    machine.set_clock(hours=-1)
    clocks.set_paused(club, ada.id, attempt.id, True)
    machine.notice(), machine.wait(minutes=10)
    clocks.set_paused(club, ada.id, attempt.id, False)
    assert seconds_on(ada, attempt) == (60 if paused_before else 61)


def test_a_drill_and_a_puzzle_given_up_at_once(club, ada, machine):
    drill, attempt = drilling.deal(ada), ada.start("mini")
    machine.set_clock(hours=-1)
    assert drilling.send(ada, drill, drilling.right(drill)).attempt.elapsed_ms == 1000
    assert attempts.give_up(club, ada.id, attempt.id).elapsed_ms == 1000


def test_a_clock_that_is_ahead_of_telegrams(club, clock, ada):
    attempt = ada.start("mini")
    clock.advance(seconds=90)
    origin = ChatOrigin(clock() - timedelta(days=1), "1", 1)
    outcome = answers.submit(club, ada.id, attempt.id, solution(club, attempt.puzzle.id), origin)
    assert (outcome.attempt.result.elapsed_ms, outcome.attempt.result.rank) == (90_000, 1)


def test_a_duel_keeps_its_times_and_its_day(ada, bo, machine, wrong_clock):
    put_back = wrong_clock()
    duel = duelling.accepted_duel(ada, bo)
    duelling.solve(ada, duel, 100)
    attempt = duelling.start(bo, duel)
    machine.wait(seconds=80), put_back()
    assert bo.finish(attempt).elapsed_ms == 90_000
    assert duelling.seen_by(bo, duel).ending is Ending.SLOWER


@pytest.mark.parametrize("seats", [1, -1])
@pytest.mark.parametrize("gives_up", [True, False])
def test_a_duels_unknown_time_beats_only_a_forfeit(club, ada, bo, machine, seats, gives_up):
    duel = duelling.accepted_duel(*(ada, bo)[::seats])
    attempt = duelling.start(ada, duel)
    machine.set_clock(hours=-1), ada.finish(attempt), machine.notice()
    assert duelling.seen_by(ada, duel).ending is None
    if gives_up:
        attempts.give_up(club, bo.id, duelling.start(bo, duel).id)
    else:
        duelling.solve(bo, duel, 100)
    assert duelling.seen_by(ada, duel).ending is (Ending.FORFEIT if gives_up else Ending.UNTIMED)
    assert ("duel_won" in [each.code for each in ada.profile.achievements]) == gives_up


def test_a_run_lasts_five_minutes(club, ada, machine, wrong_clock):
    put_back = wrong_clock()
    run = attacking.solve(ada, time_attack.start(club, ada.id), 30)
    put_back()
    run = attacking.solve(ada, run, 30)
    assert (run.splits_ms, run.left_ms, run.remark) == ((30_000, 40_000), 230_000, None)
    machine.wait(seconds=230)
    assert attack_bests.board(club, None, 9).entries[0].time_ms == 70_000
    late = time_attack.answer(club, ada.id, run.id, 3, attacking.solution_of(run.sheet.grid))
    assert late is time_attack.LATE


def test_a_run_with_an_unknown_time_sets_no_best(club, ada, machine):
    run = attacking.solve(ada, time_attack.start(club, ada.id), 30)
    machine.set_clock(hours=-1)
    run = attacking.solve(ada, run, 0)
    assert (run.splits_ms, run.remark) == ((30_000, 1000), UNTIMED)
    machine.notice(), machine.wait(minutes=5)
    assert (time_attack.latest(club, ada.id).over, attack_bests.board(club, None, 9).total) == (
        True,
        0,
    )
