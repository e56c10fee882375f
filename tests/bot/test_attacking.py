import pytest

from harness.club import count
from harness.serving import eventually
from service.club.attempts.tables import HintRow
from service.club.messaging.tables import DeliveryRow, Fate
from tests.support.chatting import as_rows, grid_in, press, settle, solved


@pytest.fixture
def grid(ada):
    invitation = ada.ask("/attack")
    assert invitation.pre == []
    return press(ada, invitation, "Start")


def last_cell_left(message):
    """The grid with one cell to go, that cell's row and column, and its digit."""
    cell, solution = grid_in(message).index("."), solved(message)
    return solution[:cell] + "." + solution[cell + 1 :], *divmod(cell, 6), solution[cell]


def test_grid_follows_grid_and_the_score_comes_unasked(ada, clock, grid):
    clock.advance(seconds=40)
    second = ada.ask(as_rows(solved(grid)))
    assert "Grid 2 · 4:20 left" in second.text
    again = ada.ask(solved(grid))
    assert "counted already" in again.text
    assert grid_in(again) == grid_in(ada.ask("/attack")) == grid_in(second)
    clock.advance(seconds=260)
    score = ada.receive()
    assert "1 mini in 0:40\n🏅 A new record" in score.text
    assert "1 mini in 0:40" in ada.ask(solved(second)).text
    assert "1. \u2068Ada\u2069 · 1 mini in 0:40" in press(ada, score, "Best scores").text


def test_a_cell_that_solved_a_grid_does_not_land_in_the_next_when_edited(ada, clock, grid):
    nearly, row, column, digit = last_cell_left(grid)
    assert "1 cell to go" in ada.ask(nearly).text
    clock.advance(seconds=30)
    message = ada.send(f"r{row + 1}c{column + 1} {digit}")
    second = ada.receive()
    row, column = divmod(grid_in(second).index("."), 6)
    ada.edit(message, f"r{row + 1}c{column + 1} 1")
    assert grid_in(ada.receive()) == grid_in(second)


def test_the_keypad_solves_a_grid_and_an_old_one_changes_nothing(ada, clock, grid):
    nearly, row, column, digit = last_cell_left(grid)
    board = ada.ask(nearly)
    clock.advance(seconds=30)
    ada.tap_at(board, row, column)
    ada.tap_at(board, 6, int(digit) - 1)
    second = ada.receive()
    assert "That makes 1" in second.text
    ada.tap_at(board, 6, 0)
    assert grid_in(ada.receive()) == grid_in(second)


def test_a_daily_still_gets_its_own_grid_and_cells(ada, clock, grid):
    clock.advance(seconds=5)
    daily = ada.ask("/play mini")
    clock.advance(seconds=30)
    _, row, column, digit = last_cell_left(daily)
    assert "Time attack" not in ada.ask(f"r{row + 1}c{column + 1} {digit}").text
    assert "That makes 1" in ada.ask(solved(grid)).text
    assert "Solved in 0:30" in ada.ask(solved(daily)).text


def test_a_cell_typed_as_the_time_runs_out_stays_out_of_the_daily(ada, clock):
    ada.ask("/play mini")
    press(ada, ada.ask("/attack"), "Start")
    clock.advance(seconds=302)
    assert "No mini solved" in ada.receive().text
    assert "The run is over" in ada.ask("r1c1 1").text


def test_a_hint_asked_for_in_a_run_is_not_charged_to_the_daily(ada, club, clock):
    daily = ada.ask("/play mini")
    clock.advance(seconds=5)
    press(ada, ada.ask("/attack"), "Start")
    for command in ("/hint", "/check", "/giveup"):
        assert "Time attack has no hints" in ada.ask(command).text
    assert count(club, HintRow) == 0
    press(ada, daily, "Hint")
    assert count(club, HintRow) == 1


def test_a_run_that_was_ended_is_not_announced_again(ada, telegram, club, clock, grid):
    assert "The run is over" in press(ada, grid, "End the run").text
    settle(telegram, club)
    clock.advance(minutes=5)
    eventually(lambda: count(club, DeliveryRow, DeliveryRow.fate == Fate.SENT))
    assert ada.unread == []
