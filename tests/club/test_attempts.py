from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from sqlalchemy import delete, text

from harness.club import at_once, count, puzzle_id, run_scheduler, solution
from harness.serving import eventually
from service.club.attempts.tables import AttemptRow, State
from service.club.calendar import choices
from service.club.calendar.publish import new_puzzle, store_puzzle
from service.club.calendar.tables import PuzzleRow
from service.club.core.errors import Conflict, NotFound
from service.club.play import attempts


def test_starting_again_keeps_the_clock(ada, clock):
    first = ada.start()
    clock.advance(seconds=90)
    again = ada.start()
    assert (again.id, again.started_at, again.elapsed_ms) == (first.id, first.started_at, 90_000)
    assert again.solution is None


def test_twenty_simultaneous_starts_make_one_attempt(club, ada):
    easy = puzzle_id(club)
    starts = at_once(20, lambda: attempts.start(club, ada.id, easy))
    assert len({started.attempt.id for started in starts}) == count(club, AttemptRow) == 1
    assert sum(started.is_new for started in starts) == 1


def test_tomorrows_puzzle_cannot_be_started(club, ada):
    run_scheduler(club)
    with pytest.raises(NotFound):
        ada.start(day=date(2027, 1, 16))


@pytest.mark.parametrize("act", [attempts.look, attempts.give_up])
def test_another_players_attempt_is_not_found(club, ada, bo, act):
    with pytest.raises(NotFound):
        act(club, bo.id, ada.start().id)


def test_giving_up_shows_the_solution_and_ends_the_attempt(club, ada):
    attempt = attempts.give_up(club, ada.id, ada.start().id)
    assert (attempt.state, attempt.solution) == (State.GIVEN_UP, solution(club, attempt.puzzle.id))
    with pytest.raises(Conflict, match="gave up"):
        ada.finish(attempt)
    assert (ada.profile.solved, ada.profile.streak.current) == (0, 0)


def test_a_solved_attempt_cannot_be_given_up(club, ada):
    ada.solve()
    with pytest.raises(Conflict, match="already solved"):
        attempts.give_up(club, ada.id, ada.start().id)


def test_a_withdrawn_start_runs_no_clock(club, ada, clock):
    attempts.withdraw(club, attempts.start(club, ada.id, puzzle_id(club)))
    clock.advance(hours=1)
    assert ada.start().started_at == clock()


def test_a_start_that_was_seen_elsewhere_is_not_withdrawn(club, ada):
    in_chat = attempts.start(club, ada.id, puzzle_id(club))
    on_the_web = ada.start()
    attempts.withdraw(club, in_chat)
    assert ada.start().id == on_the_web.id


def test_starting_and_withdrawing_side_by_side_never_fail(club, ada):
    easy = puzzle_id(club)

    def start_and_withdraw():
        started = attempts.start(club, ada.id, easy)
        attempts.withdraw(club, started)
        return started.attempt.puzzle.id

    for _ in range(8):
        assert at_once(6, start_and_withdraw) == [easy] * 6
        with club.database.write() as session:
            session.execute(delete(AttemptRow))


@pytest.mark.parametrize("engine_name", ["postgresql"])
def test_a_start_waits_for_a_regeneration_and_then_finds_the_puzzle_retired(club, ada, clock):
    easy = puzzle_id(club)
    waiting = text("SELECT count(*) FROM pg_locks WHERE NOT granted")
    with ThreadPoolExecutor() as pool:
        with club.database.write() as session:
            old = session.get_one(PuzzleRow, easy, with_for_update={"of": PuzzleRow})
            old.retired_at = clock()
            store_puzzle(session, new_puzzle(club, "easy"), old.day, clock())
            starting = pool.submit(attempts.start, club, ada.id, easy)
            eventually(lambda: session.scalar(waiting))
        assert isinstance(starting.exception(), attempts.Replaced)


@pytest.mark.parametrize("typed", ["3x3 today", "today, 3 X 3", "3 × 3 2027-01-15"])
def test_a_size_may_be_typed_with_spaces(club, typed):
    assert choices.read_choice(club, typed) == (club.now().date(), "3x3")
