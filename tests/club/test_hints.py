import pytest

from harness.club import codes, next_day, puzzle_id, solution, with_digit, with_mistake
from service.club.core.errors import Conflict
from service.club.play import attempts, hints


def follow(member, given):
    attempt, [cell] = given.attempt, given.hint.targets
    digit = solution(member.club, attempt.puzzle.id)[cell]
    member.send(attempt, with_digit(attempt.progress, cell, digit))


def test_a_hint_costs_a_minute_and_perfect(club, ada, clock):
    attempt = ada.start()
    given = hints.hint(club, ada.id, attempt.id)
    assert (given.charged, given.attempt.hints_left) == (True, 2)
    clock.advance(seconds=250)
    result = ada.finish(attempt)
    assert (result.elapsed_ms, result.penalty_ms, result.score_ms) == (250_000, 60_000, 310_000)
    assert codes(result.achievements) == ["first_win"]


def test_three_in_all_but_asking_again_is_always_free(club, ada):
    attempt = ada.start()
    for _ in range(2):
        follow(ada, hints.hint(club, ada.id, attempt.id))
    checked = hints.check(club, ada.id, attempt.id)
    with pytest.raises(Conflict, match="all 3"):
        hints.hint(club, ada.id, attempt.id)
    again = hints.check(club, ada.id, attempt.id)
    assert (again.hint, again.charged, again.attempt.penalty_ms) == (checked.hint, False, 180_000)


@pytest.mark.parametrize("ask", [hints.hint, hints.check])
def test_a_wrong_entry_comes_first(club, ada, ask):
    attempt, cell = ada.start(), ada.start().grid.index(".")
    wrong = with_mistake(solution(club, attempt.puzzle.id), attempt.grid)[cell]
    ada.send(attempt, with_digit(attempt.grid, cell, wrong))
    assert ask(club, ada.id, attempt.id).hint.targets == (cell,)


def test_checking_nothing_is_refused_for_free(club, ada):
    with pytest.raises(Conflict, match="no entries"):
        hints.check(club, ada.id, ada.start().id)
    assert ada.start().penalty_ms == 0


def test_a_closed_days_hints_are_unlimited(club, ada):
    attempt = ada.start()
    next_day(club)
    next_day(club)
    for _ in range(5):
        given = hints.hint(club, ada.id, attempt.id)
        follow(ada, given)
    assert given.attempt.hints_left is None


def test_the_walkthrough_waits_for_the_attempts_end_or_the_days(club, ada, bo):
    easy, attempt = puzzle_id(club), ada.start()
    for player_id in (ada.id, bo.id, None):
        with pytest.raises(Conflict):
            hints.walkthrough(club, player_id, easy)
    attempts.give_up(club, ada.id, attempt.id)
    told = hints.walkthrough(club, ada.id, easy)
    assert len(told.steps) == attempt.grid.count(".")
    next_day(club)
    with pytest.raises(Conflict):
        hints.walkthrough(club, None, easy)
    next_day(club)
    assert hints.walkthrough(club, None, easy) == told
