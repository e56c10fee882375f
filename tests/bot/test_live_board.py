"""A puzzle has one message, which moves down only when it has scrolled away."""

import pytest

from harness.club import Member, count, do_chores, run_scheduler
from service.club.account import joining, linking
from service.club.attempts.tables import LiveBoardRow
from service.club.play import live_boards
from service.club.players import players
from service.puzzles.sudoku.grid import CLASSIC
from service.puzzles.sudoku.notes import read_notes
from tests.support.chatting import (
    as_rows,
    attempt_of,
    button_sent,
    changed,
    enter,
    grid_in,
    labels,
    player_of,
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
    shown = [enter(ada, board, entry) for entry in entries[:5]]
    assert [each is board for each in shown] == [True] * 4 + [False]
    assert enter(ada, shown[-1], entries[5]) is shown[-1]
    settle(telegram, club)
    assert (board.deleted, grid_in(shown[-1]).count(".")) == (True, len(entries) - 6)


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


def test_a_tap_that_only_selects_makes_it_the_puzzle_to_type_into(ada, club, clock, board, entries):
    clock.advance(seconds=5)
    ada.ask("/play mini")
    clock.advance(seconds=5)
    changed(ada, board, lambda: ada.tap_at(board, -7, 1))
    ada.ask(entries[-1])
    assert attempt_of(ada, club, "easy").revision == 1


def test_an_edit_mends_a_command_but_does_not_repeat_it(ada, telegram, club, board, entries):
    for entry in entries[:3]:
        enter(ada, board, entry)
    message = ada.send("unod")
    for _ in range(2):
        ada.edit(message, "undo")
    settle(telegram, club)
    assert attempt_of(ada, club, "easy").progress.count(".") == len(entries) - 2


def test_a_lone_digit_goes_in_the_selected_cell(ada, club, board):
    cell = grid_in(board).index(".")
    changed(ada, board, lambda: ada.tap_at(board, -7, 0))
    assert grid_in(enter(ada, board, "７"))[cell] == "7"
    assert grid_in(enter(ada, board, "0"))[cell] == "."


def test_while_notes_are_on_an_entry_is_a_note(ada, club, board):
    grid = grid_in(board)
    cell = grid.index(".")
    name = CLASSIC.name_of(cell)
    for text in ("notes on", "Notes on", f"{name} 3, {name} 8", "notes off"):
        board = enter(ada, board, text)
    attempt = attempt_of(ada, club, "easy")
    assert (attempt.progress, read_notes(attempt.notes, grid)[cell]) == (grid, "38")
    assert grid_in(enter(ada, board, f"{name} 3"))[cell] == "3"


def test_after_a_join_the_old_board_plays_the_ranked_attempt(ada, club, clock):
    guest = Member(club, "Ada on the web")
    first = guest.start("mini")
    clock.advance(seconds=30)
    board = ada.ask("/play mini")
    link = linking.new_link(club, player_of(ada, club))
    losses = linking.read_link(club, link, players.with_token(club, guest.token)).joining.losses
    linking.use_link(club, link, guest.id, joining.Consent([each.key for each in losses]))
    assert "You have 2 hints" in touch(ada, board, "Hint").text
    clock.advance(seconds=70)
    ada.send(solved(board), reply_to=board)
    assert "Rank" in ada.receive().text
    assert attempt_of(ada, club, "mini").id == first.id


def test_its_heading_says_when_it_has_stopped_counting(ada, club, clock, board):
    assert "unranked" not in touch(ada, board, "Notes").text
    clock.advance(days=2)
    assert "unranked" in touch(ada, board, "Digits").text


def test_keep_playing_tells_how_a_puzzle_has_ended(ada, clock, board):
    talk = ada.ask("no thanks")
    assert "welcome" not in talk.text
    clock.advance(minutes=5)
    ada.ask(solved(board))
    assert "5:00" in press(ada, talk, "Keep playing").text
