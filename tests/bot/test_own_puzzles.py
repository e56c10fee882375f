from datetime import date

import pytest

from harness.club import count, next_day, run_scheduler
from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.tables import OwnPuzzleRow
from service.club.calendar.week_plan import week_plan
from service.club.imports import importing
from tests.support import own_puzzles as given
from tests.support.chatting import as_rows, button_sent, labels, press, solved, touch
from tests.support.own_puzzles import bring, coming, grids


def test_a_bare_grid_is_asked_about_and_a_second_tap_adds_nothing(club, admin):
    offer = admin.ask(as_rows(given.EASY))
    assert count(club, OwnPuzzleRow) == 0
    for _ in range(2):
        assert "Line 1: Easy" in press(admin, offer, "📅 Coming dailies").text
    assert (count(club, OwnPuzzleRow), coming(club, "easy", 1)) == (1, (given.EASY,))
    next_day(club)
    admin.ask("/play easy")
    assert "not ranked" in admin.ask(given.SOLUTION).text


def test_an_admins_answers_are_still_answers(club, admin, clock):
    board = admin.ask("/play easy")
    clock.advance(seconds=300)
    admin.send_document("mine.txt", solved(board).encode())
    assert "Solved" in admin.receive().text


def test_a_long_file_shows_progress_and_comes_back_with_every_line(club, admin, monkeypatch):
    monkeypatch.setattr(importing, "PUZZLES_A_STEP", 8)
    lines = [*grids("easy", 10), *[given.IMPOSSIBLE] * 10]
    admin.send_document("ours.txt", "\n".join(lines).encode(), caption="/import")
    bar, report = admin.receive(), admin.receive()
    assert "20 / 20" in bar.text
    assert "Accepted: 10. Refused: 10." in report.text
    assert report.document.content.decode().count("Line ") == 20


def test_a_special_is_made_of_the_puzzles_sent_before_it(club, admin):
    admin.send_document("cup.txt", given.TOO_HARD.encode())
    assert "/special Spring Cup" in press(admin, admin.receive(), "⭐ A special").text
    made = admin.ask("/special <Cup> 2027\nBy Class 4B\nOn tomorrow\n3 days\nGood luck!")
    assert "<Cup> 2027\nby Class 4B\nGood luck!" in made.text
    assert "/specials 1 title" in press(admin, made, "Mend or withdraw it").text
    with club.database.read() as session:
        row = session.get_one(SpecialRow, 1)
        assert (row.author, row.note, row.last_day) == ("Class 4B", "Good luck!", date(2027, 1, 18))
    assert "puzzles first" in admin.ask("/special Another").text


@pytest.mark.parametrize("command", ["/import", "/special A", "/waiting", "/plan mon easy"])
def test_all_this_is_for_admins(club, telegram, ada, command):
    assert "Only an admin" in ada.ask(f"{command} {given.EASY}").text
    assert "no puzzle under way" in ada.ask(given.EASY).text
    for data in ("dailies:1", "own_drop:1", "weekday:0:hard:on"):
        assert "Only an admin" in press(ada, button_sent(telegram, ada, data), "Old").text


def test_waiting_puzzles_are_moved_and_withdrawn_by_button_and_by_typing(club, admin):
    own = grids("easy", 3)
    first, second, last = (each.puzzle.id for each in bring(club, *own).accepted)
    listing = admin.ask("/waiting")
    touch(admin, touch(admin, listing, f"#{last}"), "⏫ First")
    assert labels(listing) == [f"#{each}" for each in (last, first, second)]
    touch(admin, touch(admin, listing, f"#{first}"), "Withdraw")
    admin.ask(f"/waiting move #{second} to 1")
    assert coming(club, "easy", 2) == (own[1], own[2])
    assert "2 puzzles are withdrawn" in admin.ask("/waiting withdraw all easy").text


def test_the_week_is_planned_by_typing_and_by_button(club, admin):
    week = admin.ask("/plan 周一 简单, Saturday expert")
    assert "Monday · Easy\n" in week.text
    touch(admin, touch(admin, week, "Saturday"), "Hard")
    assert week_plan(club).planned == {0: ("easy",), 5: ("hard", "expert")}
    admin.ask("/plan reset")
    assert week_plan(club).planned == {}


@pytest.mark.parametrize("layout", [" {}", "\n{}", " it is ours\n{}"])
def test_regenerate_uses_the_grid_that_follows(club, admin, layout):
    run_scheduler(club)
    grid = as_rows(given.EASY) if "\n" in layout else given.EASY
    assert "with your grid" in admin.ask("/regenerate tomorrow easy" + layout.format(grid)).text
    assert coming(club, "easy", 1) == (given.EASY,)


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        (f"/regenerate tomorrow easy {given.EASY[1:]}", "nothing has changed"),
        ("/regenerate tomorrow easy too dull", "your reason: too dull"),
        ("/regenerate Saturday 简单", "Easy · Sat, Jan 16"),
        (f"/import on friday\n{given.EASY}", "no use of “on friday”"),
        (f"/special Cup\nnext week\n{given.EASY}", "“next week” may be about its days"),
        ("/status today", "did not understand “today”"),
        ("/waiting withdraw 1 2", "did not understand “withdraw 1 2”"),
        ("/plan monday easy please", "“please” is neither"),
    ],
)
def test_no_words_are_dropped_silently(club, admin, command, answer):
    run_scheduler(club)
    assert answer in admin.ask(command).text


def test_a_photo_of_a_grid_regenerates_nothing(club, admin):
    run_scheduler(club)
    before = coming(club, "easy")
    admin.send_photo("/regenerate tomorrow easy")
    assert ("only read text" in admin.receive().text, coming(club, "easy")) == (True, before)


def test_a_grid_of_long_ago_is_not_published_by_surprise(clock, admin):
    admin.ask(given.EASY)
    clock.advance(hours=2)
    assert "puzzles first" in admin.ask("/special Cup").text


def test_players_are_told_that_a_day_lacks_a_level(admin, ada):
    assert "Not every weekday" not in ada.ask("/subscribe 08:00 easy").text
    admin.ask("/plan saturday expert")
    assert "Not every weekday" in ada.ask("/subscribe 08:00 easy").text
    assert "no Expert puzzle" in ada.ask("/top expert").text
