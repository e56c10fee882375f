from datetime import date

import pytest

from harness.club import next_day, open_today, puzzle_id
from service.club.admin import regenerate
from service.club.core.errors import NotFound
from service.club.play import archive
from service.club.play.archive import DayTally

FIRST_DAY = date(2027, 1, 15)


def test_a_day_enters_the_archive_at_the_instant_it_closes(club, clock):
    clock.set("2027-01-16 23:59:59.999")
    assert archive.month(club, None, None) is None
    with pytest.raises(NotFound, match="has not closed"):
        archive.day(club, FIRST_DAY, None)

    clock.set("2027-01-17 00:00")
    assert archive.month(club, None, None).days == (DayTally(FIRST_DAY, puzzles=2, solved=0),)
    assert len(archive.day(club, FIRST_DAY, None).lineup.slots) == 2


def test_a_month_counts_only_this_players_solves_however_late(club, clock, ada, bo):
    ada.solve("mini")
    ada.start("easy")
    next_day(club)
    bo.solve("mini")
    clock.advance(days=2)
    ada.solve("mini", day=date(2027, 1, 16))
    ada.solve("easy", day=date(2027, 1, 16))
    assert [day.solved for day in archive.month(club, None, ada.id).days] == [1, 2]
    assert [day.solved for day in archive.month(club, None, bo.id).days] == [0, 1]


def test_a_replaced_puzzle_and_its_replacement_count_as_one(club, clock, ada, bo):
    ada.solve("easy")
    bo.solve("easy")
    regenerate.regenerate(club, puzzle_id(club), "admin", force=True, reason="It leaked.")
    ada.solve("easy")
    clock.advance(days=2)
    for member in ada, bo:
        assert archive.month(club, None, member.id).days == (DayTally(FIRST_DAY, 2, solved=1),)


def test_neighbours_skip_days_without_puzzles_and_stop_before_open_ones(club, clock):
    clock.set("2027-03-31 12:00")
    open_today(club)
    next_day(club)
    next_day(club)
    march = archive.month(club, None, None)
    assert (march.first, march.earlier, march.later) == (date(2027, 3, 1), FIRST_DAY, None)
    first = archive.day(club, FIRST_DAY, None)
    assert (first.earlier, first.later) == (None, date(2027, 3, 31))


@pytest.mark.parametrize("when", [date.min, date(2027, 2, 1), date.max])
def test_dates_outside_the_archive_are_not_found(club, clock, when):
    clock.set("2027-03-01 12:00")
    with pytest.raises(NotFound):
        archive.month(club, when, None)
    with pytest.raises(NotFound):
        archive.day(club, when, None)
