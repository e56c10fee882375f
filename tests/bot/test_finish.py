"""What the chat says of a solve, and the card to forward."""

from io import BytesIO

import pytest
from PIL import Image

from harness.club import Member, next_day, solution
from service.club.admin import rulings
from service.club.leagues import groups
from service.club.players import players
from tests.support.chatting import labels, press
from tests.support.modes import MODES

CARD = "📤 A card to forward"


@pytest.fixture
def lineup():
    return ("mini", "easy")


@pytest.fixture
def member(club, ada):
    return Member(club, "Ada", telegram_id=ada.id)


@pytest.fixture
def finish(club, clock, ada):
    def finish(attempt, seconds=245):
        clock.advance(seconds=seconds)
        return ada.ask(solution(club, attempt.puzzle.id))

    return finish


def lines_of(message):
    return message.text.replace("\u2068", "").replace("\u2069", "").splitlines()


def test_a_solve_is_placed_in_the_club_and_in_each_group(club, ada, member, finish):
    member.solve("easy", 300)
    next_day(club)
    rivals = [Member(club, "Rival") for _ in range(4)]
    for rival, seconds in zip(rivals, (100, 400, 500, 600), strict=True):
        rival.solve("easy", seconds)
    for chat_id, title, others in ((-1, "<Office>", rivals[:2]), (-2, "Home", rivals[3:])):
        for each in (member, *others):
            groups.join(club, groups.register(club, chat_id, title, None), each.id)

    told = finish(member.start())
    assert lines_of(told)[:9] == [
        "🎉 Solved in 4:05!",
        "Easy · Sat, Jan 16",
        "🏅 A new record for you at this level!",
        "",
        f"🏆 Rank 2 of 5 · {member.start().result.points} points",
        "📊 Faster than 75% of players",
        "👥 <Office> · Rank 2 of 3",
        "👥 Home · Rank 1 of 2",
        "🔥 2-day streak",
    ]
    card = press(ada, told, CARD)
    assert lines_of(card)[:4] == [
        "Ada",
        "puzzleday Easy, Jan 16: 4:05, rank 2 of 5",
        "📊 Faster than 75% of players",
        "🔥 2-day streak",
    ]
    assert Image.open(BytesIO(card.photo)).size == (1080, 675)


def test_a_first_solve_alone_boasts_of_nothing(ada, member, finish):
    told = finish(member.start())
    assert "You are the first on this leaderboard." in told.text
    assert not any(boast in told.text for boast in ("new record", "%"))
    assert "first on" not in press(ada, told, CARD).text


def test_the_next_puzzle_is_a_tap_away_until_none_is_left(ada, member, finish):
    assert "Mini" in press(ada, finish(member.start()), "▶️ Start Mini").text
    assert labels(finish(member.start("mini")))[0] == "🔁 Practice"


def test_a_streak_to_save_is_offered_first(club, member, finish):
    member.solve()
    next_day(club), next_day(club)
    assert labels(finish(member.start()))[0] == "▶️ Start Mini · 🔥 Save your streak"


@pytest.mark.parametrize(
    ("mode", "streak", "shared"),
    [
        ("off the clock", True, "puzzleday Easy, Jan 15: 4:05 (off the clock)"),
        ("archive", False, "puzzleday Easy, Jan 15: 4:05 (unranked)"),
        ("practice", False, "puzzleday Easy, practice: 4:05"),
        ("duel", False, None),
    ],
)
def test_an_unranked_solve_says_why(ada, member, finish, mode, streak, shared):
    attempt = MODES[mode](member, "easy")
    told = finish(attempt)
    assert str(attempt.rules.why_unranked) in told.text
    assert ("Rank" in told.text, "day streak" in told.text) == (False, streak)
    assert (lines_of(press(ada, told, CARD))[1] if CARD in labels(told) else None) == shared


def test_an_old_button_gives_a_card_of_how_the_result_stands_now(club, ada, member, finish):
    attempt = member.start()
    told = finish(attempt, seconds=2)
    assert "0:02 (too fast)" in press(ada, told, CARD).text
    rulings.clear(club, attempt.id, "root")
    assert "0:02, rank 1 of 1" in press(ada, told, CARD).text
    rulings.void(club, attempt.id, "root")
    struck = press(ada, told, CARD)
    assert (struck.photo, CARD in labels(struck)) == (None, False)
    assert "counts for nothing" in struck.text
    assert "streak" not in struck.text


def test_a_card_leads_to_the_bot_and_keeps_a_hidden_name(telegram, club, ada, member, finish):
    players.change(club, member.id, hidden=True)
    card = press(ada, finish(member.start()), CARD)
    assert "Ada" not in card.text
    assert card.text.endswith(f"https://t.me/{telegram.username}")
    [button] = card.buttons
    friend = telegram.user("Bo")
    friend.follow(button)
    assert "▶️ Start Easy" in labels(friend.receive())
