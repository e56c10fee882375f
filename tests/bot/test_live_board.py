"""A puzzle has one message, which moves down only when it has scrolled away."""

import pytest

from harness.club import Member, count, do_chores, run_scheduler
from service.club.attempts.tables import LiveBoardRow
from service.club.play import live_boards
from service.puzzles.sudoku.grid import CLASSIC
from tests.support.chatting import (
    as_rows,
    button_sent,
    enter,
    grid_in,
    labels,
    press,
    settle,
    solved,
    touch,
)
from tests.support.modes import MODES


@pytest.fixture
def board(ada):
    return ada.ask("/play easy")


@pytest.fixture
def entries(board):
    grid, solution = grid_in(board), solved(board)
    return [f"{CLASSIC.name_of(at)} {solution[at]}" for at in CLASSIC.cells if grid[at] == "."]


def test_entries_update_the_board_until_they_have_pushed_it_away(
    ada, telegram, club, board, entries
):
    shown = [enter(ada, board, entry) for entry in entries[:7]]
    assert [each is board for each in shown] == [True] * 6 + [False]
    assert enter(ada, shown[-1], entries[7]) is shown[-1]
    settle(telegram, club)
    assert (board.deleted, grid_in(shown[-1]).count(".")) == (True, len(entries) - 8)


@pytest.mark.parametrize("between", ["a reply", "a delivery", "a whole grid"])
def test_it_comes_down_after(ada, telegram, club, clock, between, entries):
    ada.ask("/subscribe 08:00")
    board, entry = ada.ask("/play easy"), entries[0]
    if between == "a reply":
        ada.ask("/me")
        touch(ada, board, "Notes")  # A tap draws it where it is, which is still out of view.
    elif between == "a delivery":
        clock.set("2027-01-16 08:00")
        run_scheduler(club)
        ada.receive()
        settle(telegram, club)
    else:
        entry = as_rows(grid_in(board))
    assert enter(ada, board, entry) is not board


def test_a_board_that_was_deleted_is_sent_again(ada, board, entries):
    board.chat.delete(board)
    assert "Saved" in ada.ask(entries[0]).text


def test_a_tap_on_a_board_that_has_just_moved_is_kept(ada, telegram, club, board):
    empty = grid_in(board).count(".")
    moved = ada.ask("/play easy")
    settle(telegram, club)
    board.deleted = False  # As a slow phone still shows it.
    ada.tap_at(board, -4, 0)
    settle(telegram, club)
    assert (grid_in(moved).count("."), board.deleted, ada.unread) == (empty - 1, True, [])


def test_a_typed_solution_closes_the_board(ada, telegram, club, clock, board):
    clock.advance(minutes=5)
    assert "Solved in 5:00" in ada.ask(solved(board)).text
    settle(telegram, club)
    assert (board.buttons, board.text.endswith("Solved!")) == ([], True)


@pytest.mark.parametrize("mode", MODES)
def test_it_offers_what_the_mode_allows(telegram, club, mode):
    user = telegram.user("Ada")
    user.ask("/start")
    attempt = MODES[mode](Member(club, "Ada", user.id), "mini")
    board = press(user, button_sent(telegram, user, f"play:{attempt.puzzle.id}"), "Old")
    offered = " ".join(labels(board))
    assert ("+60 s" in offered, "Pause" in offered) == (attempt.rules.contested, mode != "duel")
    assert "💡" in touch(user, board, "Hint").text


def test_an_abandoned_board_is_forgotten_and_still_plays(ada, telegram, club, clock, board):
    settle(telegram, club)
    clock.advance(days=15)
    do_chores(live_boards, club)
    assert count(club, LiveBoardRow) == 0
    assert touch(ada, board, "Notes") is board
