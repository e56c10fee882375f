from datetime import time

import pytest

from harness.club import count, do_chores
from service.club.messaging import leases, outbox, subscriptions, timetable
from service.club.messaging.tables import DeliveryRow, Fate


@pytest.fixture
def delivery(club):
    subscriptions.subscribe(club, 7, time(12), None)
    timetable.queue_due(club)
    [delivery] = outbox.lease(club, 10)
    return delivery


def test_a_lease_that_is_never_marked_comes_due_again(club, clock, delivery):
    assert outbox.lease(club, 10) == ()
    clock.now += leases.LEASE
    assert outbox.lease(club, 10) == (delivery,)


def test_each_retry_waits_twice_as_long(club, clock, delivery):
    for wait in (2, 4, 8):
        outbox.retry_later(club, delivery.id, "Bad Gateway")
        clock.advance(seconds=wait - 1)
        assert outbox.lease(club, 10) == ()
        clock.advance(seconds=1)
        assert outbox.lease(club, 10) == (delivery,)


def test_a_card_is_not_sent_after_its_day(club, clock, delivery):
    clock.set("2027-01-16 00:00")
    assert outbox.lease(club, 10) == ()
    do_chores(outbox, club)
    assert count(club, DeliveryRow, DeliveryRow.fate == Fate.DROPPED) == 1
