from bisect import bisect_left
from functools import partial

import pytest

from harness.club import at_once
from service.club.messaging import pace


def most_within(seconds, times):
    times = sorted(times)
    return max(bisect_left(times, start + seconds) - index for index, start in enumerate(times))


def send_when_allowed(club, chat_id, now, broadcast=False):
    while not (turn := pace.book(club, chat_id, broadcast, partial(float, now))).booked:
        now = turn.at
    return turn.at


def test_replicas_together_stay_under_thirty_a_second(club):
    chat_ids = iter(range(1, 81))
    booked = at_once(4, lambda: [send_when_allowed(club, next(chat_ids), 1000) for _ in range(20)])
    assert 27 <= most_within(1, [at for replica in booked for at in replica]) <= 29


@pytest.mark.parametrize(("chat_id", "seconds", "most"), [(7, 10, 13), (-7, 60, 19)])
def test_one_chat_stays_under_its_own_limit(club, chat_id, seconds, most):
    times = [1000]
    for _ in range(30):
        times.append(send_when_allowed(club, chat_id, times[-1]))
    assert most_within(seconds, times[1:]) == most


def test_a_429_in_the_broadcast_pauses_it_but_not_the_replies(club):
    pace.hold(club, 7, broadcast=True, until=1030)
    assert send_when_allowed(club, 8, 1000) == 1000
    assert pace.book(club, 9, True, lambda: 1000) == pace.Turn(1030, booked=False)
    assert send_when_allowed(club, 7, 1000) == pytest.approx(1030, abs=0.1)
