"""Buttons stay in a chat for good, so whatever format 1 put into one still works."""

import pytest

from service.club.time_attack import time_attack
from tests.support.chatting import (
    attempt_of,
    button_sent,
    grid_in,
    player_of,
    press,
    settle,
    touch,
)


@pytest.fixture
def lineup():
    return ("mini", "3x3")


# In an order in which each can be pressed. Duels and leagues test their own.
BUTTONS = {
    "today": "Puzzles for",
    "help": "How to play",
    "day:2027-01-15": "Puzzles for",
    "language": "Which language",
    "language:en": "speak English",
    "when": "time",
    "subscribe:08:00": "08:00",
    "where": "zone",
    "timezone:Asia/Taipei": "Asia/Taipei",
    "remind": "20:00",
    "remind:off": "No more reminders",
    "top:2027-01-15": "Leaderboard for",
    "top:week": "Week ·",
    "duel": "Challenge a friend",
    "league:list": "league",
    "attack:board": "Time attack",
    "practice:10": "10 min",
    "practice:mini 10": "10:00 left",
    "play:{puzzle}": "Mini",
    "hint:{attempt}": "+60 s",
    "replacement:{puzzle}": "Mini",
    "giveup:{attempt}": "Give up?",
    "surrender:{attempt}": "Here is the solution",
    "steps:{puzzle}:8": "\n9. ",
}


def test_each_is_answered_as_it_was(ada, telegram, club):
    ada.ask("/play mini")
    attempt = attempt_of(ada, club, "mini")
    for data, words in BUTTONS.items():
        old = button_sent(telegram, ada, data.format(puzzle=attempt.puzzle.id, attempt=attempt.id))
        assert words in touch(ada, old, "Old").text, data
        settle(telegram, club)


@pytest.mark.parametrize("in_a_run", [False, True])
def test_the_keypad_under_a_photo_plays_on_a_new_board(ada, telegram, club, in_a_run):
    ada.ask("/start")
    if in_a_run:
        run = time_attack.start(club, player_of(ada, club))
        attempt, keys = run.sheet, f"attack:key:{run.id}:1"
    else:
        ada.ask("/play mini")
        attempt = attempt_of(ada, club, "mini")
        keys = f"tap:{attempt.id}"
        ada.ask("/me")
    cell = attempt.grid.index(".")
    board = press(ada, button_sent(telegram, ada, f"{keys}:c{cell}", under_a_photo=True), "Old")
    ada.tap(button_sent(telegram, ada, f"{keys}:d4", under_a_photo=True), "Old")
    settle(telegram, club)
    assert grid_in(board)[cell] == "4"


def test_a_sliding_board_is_played_where_it_is(ada, telegram, club):
    ada.ask("/play 3x3")
    old = button_sent(telegram, ada, f"tap:{attempt_of(ada, club, '3x3').id}:undo")
    assert touch(ada, old, "Old") is old
    assert "Reset" in old.rows[-2][1].text
