import pytest

from harness.club import count
from harness.serving import eventually
from service.club.attempts.tables import HintRow
from service.club.messaging.tables import DeliveryRow, Fate
from tests.support.chatting import (
    as_rows,
    changed,
    enter,
    grid_in,
    labels,
    press,
    settle,
    solved,
    touch,
)


@pytest.fixture
def grid(ada):
    invitation = ada.ask("/attack")
    assert labels(invitation) == ["▶️ Start the clock"]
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
    assert "1 mini in 0:40" in score.text
    assert "1 mini in 0:40" in ada.ask(solved(second)).text
    assert "1. \u2068Ada\u2069 · 1 mini in 0:40" in press(ada, score, "Best scores").text


def test_a_cell_that_solved_a_grid_does_not_land_in_the_next_when_edited(ada, clock, grid):
    nearly, row, column, digit = last_cell_left(grid)
    grid = ada.ask(nearly)
    assert "1 cell to go" in grid.text
    clock.advance(seconds=30)
    sent = []
    changed(ada, grid, lambda: sent.append(ada.send(f"r{row + 1}c{column + 1} {digit}")))
    second = grid_in(grid)
    row, column = divmod(second.index("."), 6)
    ada.edit(sent[0], f"r{row + 1}c{column + 1} 1")
    assert grid_in(ada.receive()) == second


def test_grids_follow_on_one_keypad_and_a_second_tap_changes_nothing(
    ada, telegram, club, clock, grid
):
    nearly, row, column, digit = last_cell_left(grid)
    grid = ada.ask(nearly)
    clock.advance(seconds=30)
    ada.tap_at(grid, row, column)
    settle(telegram, club)
    before = grid.content
    changed(ada, grid, lambda: ada.tap_at(grid, 6, int(digit) - 1))
    assert "That makes 1" in grid.text
    second = grid_in(grid)
    grid.content = before  # As a slow phone still shows it.
    changed(ada, grid, lambda: ada.tap_at(grid, 6, int(digit) - 1))
    assert (grid_in(grid), "Grid 2" in grid.text, ada.unread) == (second, True, [])


def test_a_daily_still_gets_its_own_grid_and_cells(ada, clock, grid):
    clock.advance(seconds=5)
    daily = ada.ask("/play mini")
    clock.advance(seconds=30)
    _, row, column, digit = last_cell_left(daily)
    assert "Time attack" not in enter(ada, daily, f"r{row + 1}c{column + 1} {digit}").text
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
    touch(ada, daily, "Hint")
    assert count(club, HintRow) == 1


def test_a_run_that_was_ended_is_not_announced_again(ada, telegram, club, clock, grid):
    assert "The run is over" in press(ada, grid, "End the run").text
    settle(telegram, club)
    assert grid.deleted
    clock.advance(minutes=5)
    eventually(lambda: count(club, DeliveryRow, DeliveryRow.fate == Fate.SENT))
    assert ada.unread == []
