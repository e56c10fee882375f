from datetime import date
from random import Random

import pytest

from harness.club import Member, next_day, puzzle_id
from service.club.boards import crowded
from service.club.core.errors import Invalid
from service.club.players import players
from service.club.progress import puzzle_boards


def rows(board):
    return [(entry.rank, entry.name) for entry in board.entries]


def test_equal_scores_share_a_rank_and_held_rows_come_last(club):
    for name, seconds in {"Ada": 90, "Bo": 60, "Cy": 0.1, "Di": 90, "Ed": 90.001}.items():
        Member(club, name).solve(seconds=seconds)
    board = puzzle_boards.board(club, puzzle_id(club), None, 10)
    assert rows(board) == [(1, "Bo"), (2, "Ada"), (2, "Di"), (4, "Ed"), (None, "Cy")]
    assert (board.total, board.me, board.next_cursor) == (5, None, None)


def test_pages_of_any_size_agree_with_a_plain_count(club):
    random = Random(7)
    scores = [random.choice([100, 200, 60_000, 60_001, 60_999, 61_000, 75_500]) for _ in range(24)]
    for number, score in enumerate(scores):
        Member(club, f"P{number}").solve("mini", score / 1000)
    ranked = sorted(score for score in scores if score > 1000)
    expected = [(ranked.index(score) + 1, score) for score in ranked]
    expected += [(None, score) for score in sorted(scores) if score < 1000]
    for limit in (1, 2, 5, len(ranked), 24):
        seen, cursor = [], ""
        while cursor is not None:
            page = puzzle_boards.board(club, puzzle_id(club, "mini"), None, limit, cursor)
            seen += [(entry.rank, entry.score_ms) for entry in page.entries]
            cursor = page.next_cursor
        assert seen == expected


def test_the_viewers_row_comes_with_any_page(club, ada, bo):
    ada.solve(seconds=60)
    bo.solve(seconds=70)
    board = puzzle_boards.board(club, puzzle_id(club), bo.id, 1)
    assert (rows(board), board.me.rank, board.me.name) == ([(1, "Ada")], 2, "Bo")


def test_a_made_up_cursor_is_refused(club):
    with pytest.raises(Invalid, match="cursor"):
        puzzle_boards.board(club, puzzle_id(club), None, 1, "ranked.1")


def test_days_link_to_their_neighbours_but_not_to_the_future(club):
    next_day(club)
    today = puzzle_boards.day_boards(club, None, None, 3)
    assert (today.earlier, today.later) == (date(2027, 1, 15), None)
    first = puzzle_boards.day_boards(club, today.earlier, None, 3)
    assert (first.earlier, first.later, first.closed) == (None, date(2027, 1, 16), False)


class TestACrowdedBoard:
    @pytest.fixture(autouse=True)
    def crowd(self, club, monkeypatch):
        monkeypatch.setattr(crowded, "CROWDED", 3)
        for seconds in (100, 200, 300):
            Member(club, f"P{seconds}").solve(seconds=seconds)

    def page(self, club, viewer=None):
        found = puzzle_boards.board(club, puzzle_id(club), viewer and viewer.id, 2)
        return [entry.name for entry in found.entries], found.me and found.me.rank, found.total

    def test_strangers_see_it_up_to_a_second_old(self, club, clock, ada):
        attempt = ada.start()
        clock.advance(seconds=50)
        before = self.page(club)
        ada.finish(attempt)
        assert self.page(club) == before == (["P100", "P200"], None, 3)
        clock.advance(seconds=1)
        assert self.page(club) == (["Ada", "P100"], None, 4)

    @pytest.mark.parametrize(
        ("seconds", "seen"), [(50, (["Ada", "P100"], 1, 4)), (400, (["P100", "P200"], 4, 4))]
    )
    def test_ones_own_result_is_never_old(self, club, clock, ada, seconds, seen):
        attempt = ada.start()
        clock.advance(seconds=seconds)
        self.page(club)
        ada.finish(attempt)
        assert self.page(club, ada) == seen

    def test_a_hidden_players_view_is_not_kept_for_others(self, club, ada):
        players.change(club, ada.id, hidden=True)
        ada.solve(seconds=50)
        assert self.page(club, ada)[0] == ["Ada", "P100"]
        assert str(self.page(club)[0][0]) == "Hidden player"
