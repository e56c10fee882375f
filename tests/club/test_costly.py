import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from harness.club import Member, puzzle_id, solution
from harness.serving import eventually
from service.app import create_app
from service.club.core import costly
from service.club.core.costly import MOST_WAITING, MOST_WAITING_FOR_ONE_ASKER, Costly
from service.club.core.errors import Busy
from service.club.play import hints, practice, recognising


class Held:
    """Costly work that is not done until it is let go."""

    def __init__(self, threads):
        self.threads, self.let_go, self.begun = threads, threading.Event(), []
        self.costly = Costly(self.perform)

    def perform(self, function, *args):
        self.begun.append(args)
        assert self.let_go.wait(60)
        return function(*args)

    def ask(self, askers, how=Costly.run, work=(str.upper, "done")):
        """As a server does: each in a thread of its own, and in a slot."""

        def request(asker):
            costly.asker.set(asker)
            return self.costly.slots.run(how, self.costly, *work)

        expected = self.costly.waiting + len(askers)
        answers = [self.threads.submit(request, asker) for asker in askers]
        eventually(lambda: self.costly.waiting == expected)
        return answers


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def held():
    with ThreadPoolExecutor(MOST_WAITING + 1) as threads:
        held = Held(threads)
        yield held
        held.let_go.set()


@pytest.fixture
def busy_club(club, held):
    held.ask([None] * MOST_WAITING)
    return replace(club, costly=held.costly)


def test_past_the_bound_it_refuses_and_other_requests_go_on(held):
    waiting = held.ask([None] * MOST_WAITING)
    with pytest.raises(Busy):
        held.costly.run(str.upper, "refused")
    assert held.costly.slots.run(str.upper, "saved") == "SAVED"
    held.let_go.set()
    assert [each.result() for each in waiting] == ["DONE"] * MOST_WAITING
    assert held.costly.run(str.upper, "again") == "AGAIN"


def test_one_asker_neither_fills_the_line_nor_goes_first_with_all_their_work(held):
    held.ask(["greedy"] * MOST_WAITING_FOR_ONE_ASKER, work=(str.upper, "theirs"))

    def one_more():
        costly.asker.set("greedy")
        held.costly.run(str.upper, "refused")

    assert isinstance(held.threads.submit(one_more).exception(), Busy)
    held.ask(["modest"], work=(str.upper, "mine"))
    eventually(lambda: len(held.begun) > 1)
    assert sorted(held.begun) == [("mine",), ("theirs",)]


def test_a_class_that_asks_the_same_is_served_by_one_piece_of_work(held):
    waiting = held.ask(["school"] * 30, Costly.cached)
    held.let_go.set()
    assert [each.result() for each in waiting] == ["DONE"] * 30
    assert held.costly.cached(str.upper, "done") == "DONE"
    assert held.begun == [("done",)]


def test_a_failure_reaches_all_who_wait_and_is_not_kept(held):
    waiting = held.ask(["school"] * 2, Costly.cached, (int, "x"))
    held.let_go.set()
    assert [type(each.exception()) for each in waiting] == [ValueError] * 2
    with pytest.raises(ValueError, match="literal"):
        held.costly.cached(int, "x")
    assert len(held.begun) == 2


def test_old_results_are_forgotten(held):
    held.let_go.set()
    for number in (*range(costly.RESULTS_KEPT + 1), 1, 0):
        held.costly.cached(str, number)
    assert held.begun[costly.RESULTS_KEPT + 1 :] == [(0,)]


def test_a_hint_that_is_refused_costs_nothing(club, busy_club, ada):
    attempt = practice.start(club, ada.id, "5x5").attempt
    with pytest.raises(Busy):
        hints.hint(busy_club, ada.id, attempt.id)
    assert hints.hint(club, ada.id, attempt.id).charged


def test_quick_work_is_never_refused(busy_club):
    ada = Member(busy_club, "Ada")
    attempt = practice.start(busy_club, ada.id, "mini").attempt
    assert hints.hint(busy_club, ada.id, attempt.id).charged
    answer = solution(busy_club, attempt.puzzle.id)
    assert recognising.attempt_meant(busy_club, ada.id, answer) == attempt.id
    with pytest.raises(Busy):
        recognising.attempt_meant(busy_club, ada.id, "1\n" * 8000)


def test_over_http_a_refusal_says_when_to_come_back(busy_club, settings, clock):
    client, easy = create_app(busy_club, settings).test_client(), puzzle_id(busy_club)
    clock.advance(days=2)
    answers = [
        client.post(
            "/print",
            data={"level": "expert", "count": 6},
            headers={"Sec-Fetch-Site": "same-origin"},
        ),
        client.get(f"/print/puzzle/{easy}"),
        client.get(f"/walkthrough/{easy}"),
        client.get(f"/api/v1/puzzles/{easy}/walkthrough"),
    ]
    for answer in answers:
        assert (answer.status_code, answer.headers["Retry-After"]) == (503, "5")
        assert "The server is very busy." in answer.text
