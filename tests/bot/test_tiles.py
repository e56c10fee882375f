from functools import partial

import pytest

from demo.botapi import ServerError
from harness.club import puzzle_id, solution
from harness.serving import eventually
from service.puzzles.sliding.board import push, tiles_after
from tests.support.chatting import attempt_of, changed, enter, press, settle


@pytest.fixture
def lineup():
    return ("mini", "3x3")


@pytest.fixture
def moves(club):
    return solution(club, puzzle_id(club, "3x3")).split()


def tiles_on(message):
    return [button.text for row in message.rows[-5:-2] for button in row]


@pytest.mark.parametrize("wait", [True, False], ids=["calmly", "in a rush"])
def test_a_board_is_played_to_the_end_in_one_message(ada, telegram, club, clock, moves, wait):
    board = press(ada, ada.ask("/today"), "3×3")
    assert f"Par is {len(moves)} moves" in board.text
    clock.advance(seconds=30)
    for tile in moves:
        ada.tap(board, tile, wait=wait)
    result = ada.receive(timeout=60).text
    assert ("Solved in 0:30" in result, "On par" in result) == (True, True)
    settle(telegram, club)
    assert (board.pre[0].split()[:8], board.buttons, ada.unread) == (list("12345678"), [], [])


def test_stale_taps_undo_and_reset_never_corrupt_the_board(ada, telegram, club, moves):
    board = ada.ask("/play 3×3")
    start, stale = tiles_on(board), board.content
    fresh = tiles_on(enter(ada, board, " ".join(moves[:5])))
    before = attempt_of(ada, club, "3x3").progress
    tiles, board.content = tiles_after(before), stale
    ada.tap(board, str(next(tile for tile in tiles if tile and not push(tiles, tile))))
    settle(telegram, club)
    assert (attempt_of(ada, club, "3x3").progress, tiles_on(board)) == (before, fresh)
    ada.tap(board, "Undo")
    settle(telegram, club)
    assert attempt_of(ada, club, "3x3").moves == 4
    ada.tap(board, "Reset")
    settle(telegram, club)
    assert tiles_on(board) == start
    ada.tap(board, "Undo")
    settle(telegram, club)
    assert attempt_of(ada, club, "3x3").moves == 4


def test_typed_moves_go_on_from_the_board_shown(ada, clock, moves):
    enter(ada, ada.ask("/play 3x3"), " ".join(moves[:7]))
    assert f"👉{moves[7]}" in tiles_on(ada.ask("/hint"))
    assert "no wrong entries" in ada.ask("/check").text
    clock.advance(seconds=10)
    assert "Solved in 1:10" in ada.ask(", ".join(moves[7:])).text


def test_giving_up_shows_the_moves(ada, moves):
    ada.ask("/play 3x3")
    answer = press(ada, ada.ask("/giveup"), "Yes")
    assert " ".join(moves) in answer.text
    assert "Steps 1 to" in press(ada, answer, "Walk me").text


def test_a_solution_posted_in_a_group_is_removed(ada, telegram, club, moves):
    sent = telegram.group("Club", bot_is_admin=True).send(ada, " ".join(moves))
    settle(telegram, club)
    assert sent.deleted


def test_the_result_of_the_solving_tap_outlasts_an_outage(ada, telegram, clock, moves):
    board = enter(ada, ada.ask("/play 3x3"), " ".join(moves[:-1]))
    telegram.fail("sendMessage", ServerError(502), times=4)
    ada.tap(board, moves[-1])
    eventually(lambda: clock.advance(seconds=1) or ada.unread)
    assert "Solved in" in ada.receive().text


def test_a_reply_to_a_board_plays_that_board(ada, clock, moves):
    board = ada.ask("/play 3x3")
    clock.advance(seconds=1)
    ada.ask("/play mini")
    ada.send(moves[0], reply_to=board)
    assert "1 move so far" in ada.receive().text


def test_an_edit_takes_the_place_of_its_message(ada, telegram, club, moves):
    board = ada.ask("/play 3x3")
    first = ada.send(" ".join(moves[:3]))
    settle(telegram, club)
    for length in (4, 2):
        changed(ada, board, partial(ada.edit, first, " ".join(moves[:length])))
        assert f"{length} moves so far" in board.text
    enter(ada, board, moves[2])
    ada.edit(first, moves[0])
    assert "played on since" in ada.receive().text
    ada.edit(first, " ".join(moves))
    assert "Solved" in ada.receive().text
