import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.serving import eventually
from service.club.core.slots import Slots


def test_threads_get_a_slot_in_the_order_they_came():
    slots, order = Slots(1), []

    def line_up(threads):
        for number in range(5):
            threads.submit(slots.run, order.append, number)
            eventually(lambda number=number: len(slots._line) > number)
        assert order == []

    with ThreadPoolExecutor(5) as threads:
        slots.run(line_up, threads)
    assert order == [0, 1, 2, 3, 4]


def test_a_failure_gives_its_slot_back():
    slots = Slots(1)
    with pytest.raises(ValueError, match="literal"):
        slots.run(int, "x")
    assert slots._free == 1


def test_a_thread_that_is_nearly_done_goes_on_though_another_has_its_slot():
    slots, taken, finished = Slots(1), threading.Event(), threading.Event()

    def hold():
        taken.set()
        return finished.wait(60)

    def step_aside(threads):
        with slots.given_up(nearly_done=True):
            other = threads.submit(slots.run, hold)
            assert taken.wait(60)
        finished.set()
        return other

    with ThreadPoolExecutor(1) as threads:
        assert slots.run(step_aside, threads).result()
    assert slots._free == 1


def test_a_class_that_returns_together_puts_one_thread_ahead_of_a_newcomer():
    slots, order, away, back = Slots(1), [], threading.Barrier(6), threading.Event()

    def wait_for_work():
        with slots.given_up():
            away.wait(60)
            back.wait(60)
        order.append("pupil")

    def line_up(threads):
        back.set()
        eventually(lambda: len(slots._line) == 1)
        threads.submit(slots.run, order.append, "newcomer")
        eventually(lambda: len(slots._line) == 2)

    with ThreadPoolExecutor(6) as threads:
        for _ in range(5):
            threads.submit(slots.run, wait_for_work)
        away.wait(60)
        slots.run(line_up, threads)
    assert order == ["pupil", "newcomer"] + ["pupil"] * 4
    assert slots._free == 1
