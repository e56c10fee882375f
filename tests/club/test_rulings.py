from datetime import date, timedelta

import pytest

from harness.club import Member, codes, do_chores, next_day, puzzle_id
from service.club.admin import rulings
from service.club.calendar import days
from service.club.core import admin_log
from service.club.core.errors import Conflict, NotFound
from service.club.progress import period_boards, puzzle_boards, settling
from service.club.progress.period_boards import Period


def streaks(club):
    do_chores(settling, club)
    return {
        row.name: row.value for row in period_boards.board(club, Period.STREAK, None, 9).entries
    }


def logged(club):
    return [(each.admin, each.action, each.reason) for each in admin_log.page(club, size=9).entries]


def test_a_cleared_time_gets_all_that_it_would_have_earned(club, ada, bo):
    ada.solve("easy", 1), bo.solve("easy", 100)
    rulings.clear(club, ada.start().id, "root", "she is that good")
    result = ada.start().result
    assert (result.rank, result.points, result.new_record) == (1, 100, False)
    assert (ada.profile.points, bo.start().result.rank) == (100, 2)
    assert "speed_run" in codes(ada.profile.achievements)
    assert logged(club) == [("root", "clear", "she is that good")]
    with pytest.raises(Conflict):
        rulings.clear(club, ada.start().id, "root")


def test_a_void_result_takes_only_what_rested_on_it(club, ada, bo):
    kept = ada.solve("mini")
    ada.solve("easy", 100), bo.solve("easy", 200)
    rulings.void(club, ada.start().id, "root", "used a solver")
    assert codes(ada.profile.achievements) == ["first_win", "perfect", "singles"]
    assert (ada.profile.points, ada.profile.solved) == (kept.points, 1)
    board = puzzle_boards.board(club, puzzle_id(club), ada.id, 9)
    assert ([(row.rank, row.name) for row in board.entries], board.me) == ([(1, "Bo")], None)
    assert "struck out" in str(ada.start().result.remark)

    rulings.void(club, ada.start("mini").id, "root")
    assert (ada.profile.achievements, streaks(club)) == ((), {"Bo": 1})


def test_voiding_after_the_close_moves_the_podium_up(club):
    field = [Member(club, "Player") for _ in range(5)]
    for place, member in enumerate(field, 1):
        member.solve("mini", 30 * place)
    winner = field[0].start("mini").id
    next_day(club), next_day(club), do_chores(settling, club)
    rulings.void(club, winner, "root")
    assert [each for each in field if "podium" in codes(each.profile.achievements)] == field[1:4]


@pytest.mark.parametrize("days_later", [0, 3])
def test_an_excused_day_breaks_no_streak_even_if_excused_late(club, ada, days_later):
    ada.solve("mini"), next_day(club)
    missed = days.today(club).date
    for _ in range(days_later):
        next_day(club), ada.solve("mini")
    assert streaks(club) == {"Ada": days_later or 1}
    rulings.excuse(club, missed, "root", "power cut")
    rulings.excuse(club, missed, "root", "again")
    next_day(club), ada.solve("mini"), next_day(club)
    assert streaks(club) == {"Ada": days_later + 2} == {"Ada": ada.profile.streak.current}
    assert logged(club) == [("root", "excuse", "power cut")]


def test_what_does_not_exist_is_not_found(club):
    for ruling, subject in (
        (rulings.void, 2**70),
        (rulings.clear, 1),
        (rulings.excuse, date.min + timedelta(1)),
    ):
        with pytest.raises(NotFound):
            ruling(club, subject, "root")
