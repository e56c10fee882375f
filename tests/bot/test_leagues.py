import re

import pytest

from harness.club import next_day
from service.club.messaging import timetable
from tests.support.chatting import labels, press, solved
from tests.support.grouping import seen


@pytest.fixture
def bo(telegram):
    return telegram.user("B<o>")


def start_command(invite):
    return "/start " + re.search(r"\?start=(\S+)", invite.text)[1]


def solve_mini(user, clock, seconds):
    grid = user.ask("/play mini")
    clock.advance(seconds=seconds)
    user.ask(solved(grid))


def test_a_league_by_buttons(ada, bo, clock):
    press(ada, ada.ask("/league"), "Start a league")
    assert "at most 32" in ada.ask("x" * 33).text
    invite = ada.ask("Family & Co")
    assert "https://puzzles.example/leagues/join/" in invite.text

    offer = bo.ask(start_command(invite))
    assert labels(bo.ask("/league")) == ["✨ Start a league"]
    board = press(bo, offer, "Join")
    assert "Family & Co · 2 members" in board.text
    solve_mini(ada, clock, 50)
    solve_mini(bo, clock, 40)
    assert "🥇 B<o> · 0:40\n🥈 Ada · 0:50" in seen(bo.ask("/league family  & co"))
    assert "🥇 Ada · 1 day" in seen(press(bo, board, "Streaks"))
    assert labels(press(bo, board, "Members")) == ["🏆 Leaderboard", "Leave the league"]

    members = press(ada, invite, "Members")
    press(ada, members, "Rename")
    assert "Kin · 2 members" in ada.ask("Kin").text
    renewed = press(ada, press(ada, members, "B<o>"), "Remove them")
    assert "not in that league" in press(bo, board, "Week").text
    assert "no longer works" in press(bo, offer, "Join").text

    press(bo, bo.ask(start_command(renewed)), "Join")
    assert "Kin" not in labels(press(ada, press(ada, members, "Leave"), "Yes"))
    assert "new invite link" in press(bo, press(bo, board, "Members"), "Renew").text


@pytest.mark.parametrize(("minutes", "whole_grid"), [(1, True), (6, False)])
def test_play_is_not_taken_for_a_name(ada, clock, minutes, whole_grid):
    answer = solved(ada.ask("/play mini"))
    press(ada, ada.ask("/league"), "Start a league")
    clock.advance(minutes=minutes)
    ada.ask(answer if whole_grid else f"r1c1 {answer[0]}")
    assert labels(ada.ask("/league")) == ["✨ Start a league"]


def test_a_players_recap(ada, club, clock):
    offer = press(ada, ada.ask("/subscribe 11:00"), "recap")
    assert "Mon, Jan 18 at 11:00" in offer.text
    assert "/recap off" in ada.ask("/recap soon").text
    next_day(club)
    solve_mini(ada, clock, 50)
    next_day(club)
    next_day(club)
    timetable.queue_due(club)
    [recap] = [each for each in (ada.receive(), ada.receive()) if "in review" in each.text]
    for figure in ("⬜⬜⬜⬜⬜🟩⬜", "rank 1 of 1", "1-day streak", "Mini · 0:50", "still open"):
        assert figure in recap.text
    assert "Jan 17" in press(ada, recap, "Sunday's Mini").text
    assert press(ada, offer, "in review").text == recap.text
    assert "No more recaps" in press(ada, offer, "Stop").text


def test_a_group_is_a_league_with_seasons_and_a_recap(telegram, ada, bo, club, clock):
    group = telegram.group("Class", admins=[ada], members=[bo])
    group.receive()

    def say(user, command, arguments=""):
        group.send(user, f"{command}@{telegram.username} {arguments}".strip())
        return group.receive()

    bo.follow(say(bo, "/today").buttons[0])
    bo.receive()
    grid = bo.receive()
    clock.advance(seconds=40)
    bo.ask(solved(grid))
    solve_mini(telegram.user("Outsider"), clock, 20)
    assert seen(say(bo, "/top", "Streaks")).endswith("\n\n🥇 B<o> · 1 day")
    assert "🥇 B<o> · 0:40" in seen(press(bo, bo.ask("/league"), "Class"))

    assert "admins" in say(bo, "/recap").text
    assert "Mon, Jan 18 at 08:00" in say(ada, "/recap").text
    for _ in range(3):
        next_day(club)
    timetable.queue_due(club)
    recap = seen(group.receive())
    assert ("🥇 B<o>" in recap, "Jan 11 – Jan 17" in recap, "Outsider" in recap) == (
        True,
        True,
        False,
    )
