from datetime import date

import pytest

from harness.club import next_day, puzzle_id
from harness.history import give_history
from harness.statements import statements_to
from service.club.play import attempts
from service.club.play.afterwards import OwnTimes, afterwards, own_times

FIRST_DAY = date(2027, 1, 15)


@pytest.fixture
def lineup():
    return ("mini", "easy", "3x3")


def after(member, level, day=None):
    return afterwards(member.club, member.id, member.start(level, day))


def test_a_time_is_held_against_the_players_others_at_that_level(club, ada):
    ada.solve("easy", 50), ada.solve("mini", 100)
    assert own_times(club, ada.id, ada.start("mini")) is None
    for seconds in (200, 1, 90):
        next_day(club)
        ada.solve("mini", seconds)
    times = own_times(club, ada.id, ada.start("mini"))
    assert times == OwnTimes(90_000, 150_000, faster_by_ms=60_000)


def test_the_next_puzzle_goes_round_the_day_but_a_begun_one_comes_first(club, ada):
    def up_next():
        slot = after(ada, "easy").onward.up_next
        return slot and slot.puzzle.level.name

    ada.solve("easy")
    assert up_next() == "3x3"
    begun = ada.start("mini")
    assert up_next() == "mini"
    attempts.give_up(club, ada.id, begun.id)
    ada.solve("3x3")
    assert up_next() is None


def test_a_streak_to_save_comes_before_the_rest_of_today(club, ada):
    ada.solve("mini")
    next_day(club), next_day(club)
    ada.solve("easy")
    onward = after(ada, "easy").onward
    missed = puzzle_id(club, "mini", date(2027, 1, 16))
    assert (onward.up_next.puzzle.id, onward.saves_streak) == (missed, True)


def test_play_in_the_archive_stays_on_its_day(club, ada):
    next_day(club), next_day(club)
    ada.solve("mini", day=FIRST_DAY)
    assert after(ada, "mini", FIRST_DAY).onward.up_next.puzzle.id == puzzle_id(club, day=FIRST_DAY)


def test_what_follows_a_solve_takes_few_statements(club, ada):
    give_history(club, [ada.id], 100, club.lineup)
    ada.solve("easy")
    attempt = ada.start("easy")
    with statements_to(club.database) as sent:
        assert afterwards(club, ada.id, attempt).streak == 101
    assert len(sent) <= 7
