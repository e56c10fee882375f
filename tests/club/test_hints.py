import pytest

from harness.club import at_once, codes, next_day, puzzle_id, solution, with_digit, with_mistake
from service.club.core.errors import Conflict
from service.club.play import attempts, hints, walkthroughs
from service.club.play.hints import Service
from service.puzzles.sliding.board import movable, numbers
from tests.support.helping import follow


@pytest.fixture
def lineup():
    return ("mini", "easy", "3x3")


class Solver:
    def __init__(self, member):
        self.member, self.attempt = member, member.start()
        self.solution = solution(member.club, self.attempt.puzzle.id)
        self.empty = [cell for cell, clue in enumerate(self.attempt.grid) if clue == "."]

    def enter(self, cell, right=True):
        digit = self.solution[cell] if right else str(int(self.solution[cell]) % 9 + 1)
        self.member.send(self.attempt, with_digit(self.member.start().progress, cell, digit))

    def ask(self, service):
        """What is charged must be what was quoted."""
        who = self.member.club, self.member.id, self.attempt.id
        before, price = self.member.start().penalty_ms, hints.quote(*who).prices_ms[service]
        given = hints.take(*who, service)
        assert (given.attempt.penalty_ms - before, given.charged) == (price, price > 0)
        return given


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
    checked = hints.take(club, ada.id, attempt.id, hints.Service.CHECK)
    with pytest.raises(Conflict, match="all 3"):
        hints.hint(club, ada.id, attempt.id)
    again = hints.take(club, ada.id, attempt.id, hints.Service.CHECK)
    assert (again.hint, again.charged, again.attempt.penalty_ms) == (checked.hint, False, 180_000)


@pytest.mark.parametrize("service", hints.Service)
def test_a_wrong_entry_comes_first(club, ada, service):
    attempt, cell = ada.start(), ada.start().grid.index(".")
    wrong = with_mistake(solution(club, attempt.puzzle.id), attempt.grid)[cell]
    ada.send(attempt, with_digit(attempt.grid, cell, wrong))
    assert hints.take(club, ada.id, attempt.id, service).hint.targets == (cell,)


def test_checking_nothing_is_refused_for_free(club, ada):
    with pytest.raises(Conflict, match="no entries"):
        hints.take(club, ada.id, ada.start().id, hints.Service.CHECK)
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
            walkthroughs.walkthrough(club, player_id, easy)
    attempts.give_up(club, ada.id, attempt.id)
    told = walkthroughs.walkthrough(club, ada.id, easy)
    assert len(told.steps) == attempt.grid.count(".")
    next_day(club)
    with pytest.raises(Conflict):
        walkthroughs.walkthrough(club, None, easy)
    next_day(club)
    assert walkthroughs.walkthrough(club, None, easy) == told


def test_a_hint_is_free_until_its_cell_has_its_digit(ada):
    solver = Solver(ada)
    first = solver.ask(Service.HINT).hint
    [target] = first.targets
    one, other, *_ = (cell for cell in solver.empty if cell != target)
    for cell, right in [(one, True), (other, False), (target, False)]:
        solver.enter(cell, right)
        again = solver.ask(Service.HINT)
        assert (again.charged, again.hint.text) == (False, first.text)
        assert again.hint.position == again.attempt.progress
    solver.enter(target)
    assert solver.ask(Service.HINT).hint.targets == (other,)
    assert ada.start().penalty_ms == 120_000


@pytest.mark.parametrize("first", Service)
@pytest.mark.parametrize("second", Service)
def test_wrong_entries_are_paid_for_once_and_no_later_one_is_checked_for_free(ada, first, second):
    solver = Solver(ada)
    one, other, later = solver.empty[:3]
    solver.enter(one, right=False), solver.enter(other, right=False)
    assert solver.ask(first).hint == solver.ask(second).hint
    solver.enter(one), solver.enter(later, right=False)
    again = solver.ask(second)
    assert (again.hint.targets, again.attempt.penalty_ms) == ((other,), 60_000)
    solver.enter(other)
    assert solver.ask(second).charged


@pytest.mark.parametrize("right", [True, False])
def test_the_price_tells_nothing_about_a_new_entry(ada, right):
    solver = Solver(ada)
    solver.enter(solver.empty[0])
    assert (solver.ask(Service.CHECK).charged, solver.ask(Service.CHECK).charged) == (True, False)
    solver.enter(solver.empty[1], right)
    assert solver.ask(Service.CHECK).charged


def test_the_last_hint_comes_back_though_none_is_left(club, ada):
    solver = Solver(ada)
    for _ in range(2):
        follow(ada, solver.ask(Service.HINT))
    last = solver.ask(Service.HINT).hint
    solver.enter(next(c for c in solver.empty if last.position[c] == "." and c not in last.targets))
    assert solver.ask(Service.HINT).hint.text == last.text
    assert hints.quote(club, ada.id, solver.attempt.id).prices_ms[Service.CHECK] is None


def test_nothing_is_charged_beyond_the_price_agreed(club, ada):
    with pytest.raises(Conflict) as refusal:
        hints.take(club, ada.id, ada.start().id, Service.HINT, most_ms=0)
    assert (refusal.value.facts, ada.start().penalty_ms) == ({"price_ms": 60_000}, 0)


def test_two_requests_at_once_pay_once(club, ada):
    attempt = ada.start()
    charged = at_once(4, lambda: hints.hint(club, ada.id, attempt.id).charged)
    assert (sum(charged), ada.start().penalty_ms) == (1, 60_000)


def test_a_sliding_hint_is_in_hand_while_the_board_is_on_its_way(club, ada):
    attempt = ada.start("3x3")
    given = hints.hint(club, ada.id, attempt.id).hint
    astray = next(tile for tile in movable(numbers(attempt.grid)) if str(tile) != given.moves)
    for moves, in_hand in [(str(astray), ()), (attempt.grid, (given,)), (given.moves, ())]:
        ada.send(attempt, moves)
        assert hints.quote(club, ada.id, attempt.id).in_hand == in_hand
