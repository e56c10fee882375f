"""A day of all sixteen levels, played by the longest names, still fits into Telegram's messages."""

import pytest

from harness.club import next_day
from service.club.players.names import LONGEST_NAME
from service.puzzles.catalogue import DAILY_LEVELS
from tests.support.chatting import labels
from tests.support.grouping import on_board, seen


@pytest.fixture
def lineup(quick_variants):
    return DAILY_LEVELS


def long_names(count):
    return [chr(ord("a") + number).ljust(LONGEST_NAME, "m") for number in range(count)]


def test_the_days_board_has_each_level_and_leads_to_its_rest(club, group, say, tap, ada):
    for member in on_board(club, group, *long_names(5)):
        for level in DAILY_LEVELS:
            member.solve(level, seconds=100)
    board = say(ada, "/top")
    assert board.text.count("5 solvers") == len(DAILY_LEVELS)
    assert "Hard Killer: all 5" in labels(board)
    assert say(ada, "/top hard killer").text.count("1:40") == 5


def test_the_morning_post_names_some_winners_and_counts_the_others(club, group, say, ada):
    members = on_board(club, group, *long_names(len(DAILY_LEVELS)))
    for member, level in zip(members, DAILY_LEVELS, strict=True):
        member.solve(level, seconds=100)
    next_day(club)
    post = say(ada, "/today")
    assert "(Killer) · 9 more" in seen(post)
    assert "▶️ Hard Diagonal" in labels(post)
