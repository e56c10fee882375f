from datetime import date

import pytest

from harness.club import puzzle_id, solution
from service.club.calendar import publish
from service.club.core.errors import Conflict, Invalid, NotFound
from service.club.play import printing

FIRST_DAY = date(2027, 1, 15)


def test_nothing_of_a_day_is_printed_until_it_closes_even_for_a_solver(club, clock, ada):
    daily = puzzle_id(club)
    ada.solve()
    clock.set("2027-01-16 23:59:59.999")
    with pytest.raises(NotFound):
        printing.day(club, FIRST_DAY)
    with pytest.raises(Conflict):
        printing.puzzles(club, [*printing.take_fresh(club, "mini", 1), daily])

    clock.set("2027-01-17 00:00")
    mini, easy = printing.day(club, FIRST_DAY)
    assert (mini.puzzle.level.name, easy.solution) == ("mini", solution(club, daily))
    assert printing.puzzles(club, [daily]) == (easy,)


def test_a_day_to_come_is_not_found(club):
    tomorrow = date(2027, 1, 16)
    publish.fill_slot(club, tomorrow, "mini")
    with pytest.raises(NotFound):
        printing.day(club, tomorrow)
    with pytest.raises(NotFound):
        printing.puzzles(club, [puzzle_id(club, "mini", tomorrow)])


def test_fresh_puzzles_are_practice_and_never_repeat(club):
    printed = [
        each
        for _ in range(2)
        for each in printing.puzzles(club, printing.take_fresh(club, "mini", 3))
    ]
    assert len({each.grid for each in printed}) == 6
    assert {(each.puzzle.day, each.puzzle.level.name) for each in printed} == {(None, "mini")}


@pytest.mark.parametrize("count", [0, printing.MOST_AT_ONCE + 1])
def test_only_a_handful_at_once(club, count):
    with pytest.raises(Invalid):
        printing.take_fresh(club, "mini", count)
    with pytest.raises(Invalid):
        printing.puzzles(club, [1] * count)
