import pytest

from harness.club import count, run_scheduler
from service.club.calendar.tables import OwnPuzzleRow
from service.puzzles.sudoku.solver import solutions
from tests.support.chatting import as_rows, grid_in, press
from tests.support.set_puzzles import JIGSAW, KILLER
from tests.support.setters import as_json, as_link


@pytest.mark.parametrize("text", [as_link(KILLER), as_json(JIGSAW)], ids=["link", "json"])
def test_an_admins_pasted_puzzle_is_asked_about(club, admin, text):
    offer = admin.ask(text)
    assert "waits until a day offers" in press(admin, offer, "📅 Coming dailies").text
    assert count(club, OwnPuzzleRow) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [("https://sudokupad.app/abc123", "short link"), (as_link(KILLER, **{"<b>": 1}), "“<b>”")],
    ids=["short", "constraint"],
)
def test_an_admin_is_told_at_once_why_none_can_be_read(admin, text, cause):
    assert cause in admin.ask(text).text


def test_a_special_takes_its_link_from_amid_its_words(admin):
    made = admin.ask(f"/special Spring Cup {as_link(KILLER)}\nby Class 4B")
    assert "Spring Cup\nby Class 4B" in made.text
    assert "Line 1: Easy Killer" in made.text


def test_a_link_is_never_taken_for_the_reason_of_a_regeneration(club, admin):
    run_scheduler(club)
    assert "short link" in admin.ask("/regenerate tomorrow easy https://tinyurl.com/abc").text
    assert "cannot stand for" in admin.ask(f"/regenerate tomorrow easy {as_link(KILLER)}").text


def test_a_player_is_told_what_a_link_or_a_setters_file_is(ada):
    ada.ask("/play easy")
    for text in (as_link(KILLER), "https://sudokupad.app/abc123"):
        assert "Only an admin can add one" in ada.ask(text).text
    ada.send_document("killer.json", as_json(KILLER).encode("utf-16"))
    assert "Only an admin can add one" in ada.receive().text


def test_an_answer_counts_though_it_says_where_it_was_solved(club, clock, ada, admin):
    for user in (ada, admin):
        [solution] = solutions(grid_in(user.ask("/play easy")))
        clock.advance(seconds=100)
        assert "Solved in" in user.ask(f"{as_rows(solution)}\nhttps://sudokupad.app/abc").text
