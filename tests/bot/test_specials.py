from datetime import date

import pytest

from harness.club import Member, count, do_chores, run_scheduler, solution
from harness.serving import eventually
from service.club.attempts.tables import AttemptRow
from service.club.messaging.tables import DeliveryRow, Fate
from service.club.specials import announcing, managing, publishing
from tests.support.chatting import as_rows, button_sent, labels, press, settle, solved
from tests.support.grouping import read_all, seen
from tests.support.specials import publish, solve, start

CUP = "⭐ Winter Cup"


@pytest.fixture
def lineup():
    return ("mini",)


def announce(club):
    do_chores(announcing, club)
    eventually(lambda: not count(club, DeliveryRow, DeliveryRow.fate == Fate.WAITING))


def test_it_is_played_from_todays_card_to_its_board(telegram, club, clock, ada):
    assert labels(ada.ask("/today")) == ["▶️ Start Mini"]
    publish(club, "mini", "mini", author="<Bo>", note="Good & hard")
    assert CUP in labels(ada.ask("/start"))
    card = press(ada, ada.ask("/today"), CUP)
    assert card.text.startswith(f"{CUP}\nby <Bo>\n\nGood & hard\n\nOpen until the end of Fri")
    board = press(ada, card, "▶️ Start Mini #1")
    assert board.text.startswith("Mini #1 · Winter Cup")

    ada.ask("/play mini")
    clock.advance(seconds=90)
    told = ada.ask(as_rows(solved(board)))
    assert "Mini #1 · Winter Cup\n\n🏆 Rank 1 of 1\n" in told.text
    assert ("points" in told.text, "streak" in told.text) == (False, False)
    assert labels(told)[0] == "▶️ Start Mini #2"
    settle(telegram, club), read_all(ada)
    forwarded = press(ada, told, "📤 A card to forward")
    assert forwarded.photo
    assert "Mini #1, Winter Cup: 1:30, rank 1 of 1" in forwarded.text
    assert "Mini #1 · 1 solver\n🥇 Ada · 1:30" in seen(press(ada, told, "🏆 Leaderboard"))
    assert f"{CUP} · 1/2" in labels(ada.ask("/specials"))


def test_its_questions_speak_of_no_streak_and_its_board_owns_up(club, ada):
    publish(club, "beyond")
    board = press(ada, press(ada, ada.ask("/today"), CUP), "▶️ Start Expert")
    assert "harder than the hints can explain" in board.text
    for question in map(ada.ask, ("/pause", "/giveup")):
        assert ("no rank" in question.text, "streak" in question.text) == (True, False)


def test_subscribers_and_groups_are_told_once_and_nothing_is_spoiled(telegram, club, ada):
    group = telegram.group("Us", admins=[ada])
    group.promote_bot()
    group.send(ada, f"/subscribe@{telegram.username} 08:00")
    ada.ask("/subscribe 08:00")
    settle(telegram, club), read_all(group), read_all(ada)
    special = publish(club, title="@cup")
    announce(club), announce(club)

    [card], [post] = read_all(ada), read_all(group)
    assert labels(card)[0] == "▶️ Start Mini"
    assert ("<code>@cup</code>" in post.html, post.silent) == (True, False)
    assert count(club, AttemptRow) == 0
    for button, answer in zip(post.buttons, ("Mini · @cup", "Be the first!"), strict=True):
        ada.follow(button)
        settle(telegram, club)
        assert answer in read_all(ada)[-1].text
    group.send(ada, solution(club, special.puzzle_ids[0]))
    assert "I removed a grid" in group.receive().text


def test_the_morning_card_and_the_daily_post_lead_to_it(telegram, club, clock, ada):
    group = telegram.group("Us", admins=[ada])
    group.promote_bot()
    publish(club, days=2), announce(club)
    group.send(ada, f"/subscribe@{telegram.username} 08:00")
    ada.ask("/subscribe 08:00")
    settle(telegram, club), read_all(group), read_all(ada)
    clock.set("2027-01-16 08:00")
    run_scheduler(club), announce(club)

    assert CUP in labels(read_all(ada)[-1])
    [button] = [each for post in read_all(group) for each in post.buttons if each.text == CUP]
    ada.follow(button)
    settle(telegram, club)
    assert read_all(ada)[-1].text.startswith(CUP)


def test_a_board_warns_in_its_last_hour(club, clock, ada):
    publish(club)
    card = press(ada, ada.ask("/today"), CUP)
    assert "closes within" not in press(ada, card, "▶️ Start Mini").text
    clock.set("2027-01-16 02:30")
    card = press(ada, ada.ask("/today"), CUP)
    assert "This special has ended" in card.text
    assert "closes within the hour" in press(ada, card, "⏳ Continue Mini").text


def test_the_largest_special_fits_its_messages(club, ada):
    words = {"title": "杯" * 60, "author": "&" * 60, "note": "<" * 600}
    special = publish(club, *["mini"] * publishing.MOST_PUZZLES, **words)
    for member in (Member(club, letter * 32) for letter in "ABCE"):
        for index in range(publishing.MOST_PUZZLES):
            solve(member, special, index)
    card = press(ada, ada.ask("/today"), f"⭐ {words['title']}")
    assert press(ada, card, "🏆 Leaderboard").text.count("4 solvers") == publishing.MOST_PUZZLES


@pytest.mark.parametrize(
    "typed", ["{} title New  Cup", "#{}. TITLE: New Cup", "title {} New Cup", "１ title\nNew Cup"]
)
def test_an_admin_mends_one(club, admin, typed):
    special = publish(club)
    assert admin.ask(f"/specials {typed.format(special.id)}").text.startswith(
        "Saved.\n\n⭐ New Cup"
    )


def test_words_that_are_not_understood_change_nothing(telegram, club, admin, ada):
    special = publish(club, author="Bo")
    assert "“1 titel Cup”, so nothing has changed" in admin.ask("/specials 1 titel Cup").text
    assert "after “author”" in admin.ask("/specials 1 author").text
    assert "no such special" in admin.ask(f"/specials {10**17} note Hello").text
    assert "Only an admin" in ada.ask("/specials 1 withdraw").text
    assert "Only an admin" in press(ada, button_sent(telegram, ada, "drop-special:1"), "Old").text
    assert managing.look(club, special.id).special.author == "Bo"
    assert "by Bo" not in admin.ask("/specials 1 author —").text


def test_an_admin_withdraws_one_by_buttons_or_with_a_reason(club, admin, ada):
    assert "no specials yet" in admin.ask("/specials").text
    played, _ = publish(club), publish(club, title="Next", first_day=date(2027, 1, 16))
    card = press(ada, ada.ask("/today"), CUP)

    def question(label):
        return press(admin, press(admin, admin.ask("/specials"), label), "Withdraw this special")

    sure, stale = question("2. Next"), question("1. Winter Cup")
    assert "The special is withdrawn." in press(admin, sure, "Withdraw it").text
    assert "no such special" in press(admin, sure, "Withdraw it").text
    start(Member(club, "Cy"), played)
    assert "1 player has started it" in press(admin, stale, "Withdraw it").text
    assert "withdrawn · 1 player" in admin.ask("/specials 1 withdraw not ours").text
    assert "An admin has withdrawn" in press(ada, card, "▶️ Start Mini").text
