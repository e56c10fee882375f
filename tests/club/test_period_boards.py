from datetime import date
from random import Random

import pytest

from harness.club import Member, do_chores, next_day, open_today
from service.club.core.errors import NotFound
from service.club.progress import settling
from service.club.progress.period_boards import Period, board


def values(club, period, day=None):
    return [(place.name, place.value) for place in board(club, period, None, 10, day=day).entries]


def test_points_count_for_the_week_and_month_of_their_puzzle(club, ada, bo, clock):
    clock.set("2027-01-31 12:00")  # A Sunday.
    open_today(club)
    ada.solve("easy", 360)
    next_day(club)
    ada.solve("mini", 480)
    bo.solve("easy", 1440, day=date(2027, 1, 31))
    assert values(club, Period.ALL) == [("Ada", 105), ("Bo", 60)]
    for period in (Period.WEEK, Period.MONTH):
        assert values(club, period) == [("Ada", 30)]
        earlier = board(club, period, None, 1).span.earlier
        assert values(club, period, earlier) == [("Ada", 75), ("Bo", 60)]
    with pytest.raises(NotFound):
        values(club, Period.WEEK, date(2027, 2, 8))


def test_a_streak_leaves_the_board_when_its_missed_day_closes(club, ada, bo):
    ada.solve("mini")
    boards = []
    for _ in range(3):
        bo.solve("mini")
        next_day(club)
        do_chores(settling, club)
        boards.append(dict(values(club, Period.STREAK)))
    assert boards == [{"Ada": 1, "Bo": 1}, {"Ada": 1, "Bo": 2}, {"Bo": 3}]


def test_pages_and_own_ranks_agree_with_a_plain_count(club):
    random, members = Random(3), [Member(club, f"P{number}") for number in range(18)]
    points = [each.solve("easy", random.choice([20, 25, 60, 360, 900])).points for each in members]
    ranks = {value: sorted(points, reverse=True).index(value) + 1 for value in points}
    for limit in (1, 4, 18):
        seen, cursor = [], ""
        while cursor is not None:
            page = board(club, Period.WEEK, None, limit, cursor)
            seen += [(place.rank, place.value) for place in page.entries]
            cursor = page.next_cursor
        assert seen == sorted((ranks[value], value) for value in points)
    own = [board(club, Period.WEEK, each.id, 1).me.rank for each in members]
    assert own == [ranks[value] for value in points]
