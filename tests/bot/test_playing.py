import re
from io import BytesIO

import pytest
from PIL import Image

from demo.botapi import Flood, Rejection, ServerError
from harness.club import with_mistake
from tests.support.chatting import as_rows, enter, grid_in, labels, press, solved


def filled_in(message):
    digits = iter(solved(message))
    [copied] = [button.copy_text for button in message.buttons if button.copy_text]
    return re.sub(r"[\d.]", lambda _: next(digits), copied)


def under_its_title(message):
    return f"{message.text.splitlines()[0]}\n{filled_in(message)}"


def test_the_card_shows_no_grid_and_a_tap_brings_one_message(ada):
    card = ada.ask("/start")
    assert (labels(card)[:2], card.pre, card.photo) == (["▶️ Start Mini", "▶️ Start Easy"], [], None)
    grid = press(ada, card, "Easy")
    assert len(grid_in(grid)) == 81
    assert Image.open(BytesIO(grid.photo)).size == (720, 720)
    assert labels(ada.ask("/today"))[1] == "⏳ Continue Easy"


@pytest.mark.parametrize(
    "written", [solved, lambda message: as_rows(solved(message)), filled_in, under_its_title]
)
def test_a_grid_needs_no_command(ada, clock, written):
    grid = ada.ask("/play Easy")
    answer = written(grid)
    ada.ask("/play mini")
    clock.advance(seconds=245)
    result = ada.ask(answer).text
    for news in (
        "Solved in 4:05",
        "Rank 1 of 1",
        "First win",
        "Speed run",
        "Perfect",
    ):
        assert news in result
    assert "already solved" in ada.ask(answer).text
    assert labels(ada.ask("/today"))[1] == "✅ Easy 4:05"


def test_wrong_partial_and_unreadable_grids(ada):
    grid = ada.ask("/play easy")
    clues, solution = grid_in(grid), solved(grid)
    wrong = with_mistake(solution, clues)
    assert "These cells clash" in ada.ask(wrong).text
    assert "row 9 has 8 cells" in ada.ask(as_rows(solution)[:-1]).text
    grid = ada.ask("/play easy")
    assert grid_in(grid) == wrong
    cell = clues.index(".")
    name = f"{'ABCDEFGHI'[cell // 9]}{cell % 9 + 1}"
    assert "1 cell to go" in enter(ada, grid, f"{name}=0").text
    assert "Solved" in ada.ask(f"r{cell // 9 + 1}c{cell % 9 + 1} {solution[cell]}").text


def test_mending_a_message_counts_as_sending_it(ada, clock):
    grid = ada.ask("/play mini")
    sent = ada.send(solved(grid)[:-1])
    ada.receive()
    clock.advance(seconds=70)
    ada.edit(sent, solved(grid))
    assert "Solved in 1:10" in ada.receive().text


def test_giving_up_asks_first_and_closes_the_board(ada, telegram, club):
    solution = solved(ada.ask("/play mini"))
    assert "opens when you finish" in ada.ask("/explain mini").text
    question = ada.ask("/giveup")
    board = press(ada, question, "Keep playing")
    answer = press(ada, question, "Yes")
    assert grid_in(answer) == solution
    assert "Steps 1 to" in press(ada, answer, "Walk me through").text
    assert ("gave up" in board.text, board.buttons) == (True, [])
    assert "gave up" in ada.ask(solution).text


@pytest.mark.parametrize("fault", [Flood(retry_after=1), ServerError(502)])
def test_a_passing_fault_only_delays_the_grid(ada, telegram, fault):
    telegram.fail("sendPhoto", fault)
    assert "Your clock is running" in ada.ask("/play easy").text


def test_no_clock_runs_on_a_grid_that_was_never_sent(ada, telegram, clock):
    telegram.fail("sendPhoto", Rejection(400, "Bad Request: not enough rights to send photos"))
    ada.send("/play easy")
    assert labels(ada.ask("/today"))[1] == "▶️ Start Easy"


def test_a_reply_to_a_grid_speaks_of_that_grid(ada, clock):
    mini = ada.ask("/play mini")
    clock.advance(seconds=1)
    ada.ask("/play easy")
    ada.send("/hint", reply_to=mini)
    assert ada.receive().text.startswith("Mini")
