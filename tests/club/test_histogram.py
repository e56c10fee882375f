from harness.club import Member, puzzle_id
from service.club.progress.histogram import histogram


def test_one_straggler_does_not_squeeze_the_bars(club):
    for seconds in (20, 25, 25, 31, 40, 47, 52, 55, 59, 9000):
        Member(club, "Ada").solve("mini", seconds)
    found = histogram(club, puzzle_id(club, "mini"), 25_000)
    assert (found.bar_seconds, found.bars) == (5, (0, 0, 0, 0, 1, 2, 1, 0, 1, 1, 1, 3))
    assert (found.own_bar, found.faster_than) == (5, 77)


def test_the_only_solver_is_faster_than_nobody(club, ada):
    assert histogram(club, puzzle_id(club), ada.solve().score_ms).faster_than is None
