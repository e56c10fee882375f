import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from demo.botapi.faults import Rejection, ServerError
from harness.club import count, puzzle_id, solution
from service.club.admin.regenerate import regenerate
from service.club.attempts.tables import AttemptRow
from service.club.calendar.tables import PuzzleRow
from service.club.core.costly import TOO_BUSY
from service.club.core.errors import Busy
from tests.support.chatting import as_rows, labels, press


@pytest.fixture
def lineup():
    return ("mini", "easy", "3x3")


def pages_of(message):
    """Without the labels of rows and columns."""
    pages = PdfReader(BytesIO(message.document.content)).pages
    return [re.sub(r"\s", "", re.sub(r"[rc]\d", "", page.extract_text())) for page in pages]


def grid_of(club, level):
    with club.database.read() as session:
        return session.get(PuzzleRow, puzzle_id(club, level)).grid


def printed(user, command):
    return press(user, user.ask(command), "Start the clock")


def test_an_open_daily_asks_first_and_is_then_on_the_clock(ada, club, clock):
    question = ada.ask("/print easy")
    assert "your clock starts" in question.text
    assert (question.document, count(club, AttemptRow)) == (None, 0)
    clock.advance(seconds=30)
    file = press(ada, question, "Start the clock")
    assert "Your clock is running" in file.text
    assert file.document.name == "puzzleday-2027-01-15-easy.pdf"
    (page,) = pages_of(file)
    assert grid_of(club, "easy").replace(".", "") + "Fri" in page
    clock.advance(seconds=60)
    assert "clock is at 1:00" in press(ada, question, "Start the clock").text
    clock.advance(seconds=200)
    assert "Solved in 4:20" in ada.ask(as_rows(solution(club, puzzle_id(club)))).text
    assert len(pages_of(ada.ask("/print easy"))) == 1


def test_a_bare_print_is_of_the_puzzle_under_way_with_its_entries(ada, club):
    menu = ada.ask("/print")
    assert labels(menu)[:3] == ["Mini", "Easy", "Slide 3×3"]
    press(ada, press(ada, menu, "Mini"), "Start the clock")
    grid = grid_of(club, "mini")
    row, column = divmod(grid.index("."), 6)
    ada.ask(f"r{row + 1}c{column + 1} 4")
    (page,) = pages_of(ada.ask("/print"))
    assert "Time4" + grid.replace(".", "") in page


def test_a_sliding_daily_is_answered_with_its_moves(ada, club, clock):
    (page,) = pages_of(printed(ada, "/print 3x3"))
    assert "Cutoutthetiles" in page
    clock.advance(seconds=100)
    assert "Solved in 1:40" in ada.ask(solution(club, puzzle_id(club, "3x3"))).text


def test_what_is_public_comes_with_its_solution_and_starts_no_clock(ada, club, clock):
    practice = press(ada, ada.ask("/print practice"), "Mini")
    clock.advance(days=2)
    for file in practice, ada.ask("/print mini 2027-01-15"), ada.ask("/print 2027-01-15"):
        assert "Solutions" in pages_of(file)[-1]
    assert count(club, AttemptRow) == 0
    press(ada, practice, "Open it here")
    assert count(club, AttemptRow) == 1


def test_yesterday_is_still_a_secret(ada, clock):
    clock.advance(days=1)
    question = press(ada, ada.ask("/print yesterday"), "Easy")
    assert "Jan 15" in question.text
    assert len(pages_of(press(ada, question, "Start the clock"))) == 1


def test_no_clock_runs_on_a_file_that_was_never_sent(ada, telegram):
    question = ada.ask("/print easy")
    telegram.fail("sendDocument", Rejection(400, "Bad Request: not enough rights"))
    ada.tap(question, "Start the clock")
    assert "your clock starts" in ada.ask("/print easy").text
    telegram.fail("sendDocument", ServerError(502))
    assert "Your clock is running" in press(ada, question, "Start the clock").text


def test_no_clock_runs_if_the_server_is_too_busy_to_make_it(ada, club, monkeypatch):
    def busy(*_):
        raise Busy(TOO_BUSY)

    monkeypatch.setattr(club.costly, "cached", busy)
    assert "very busy" in printed(ada, "/print easy").text
    assert count(club, AttemptRow) == 0


def test_a_replaced_daily_prints_the_new_one(ada, club):
    question, old = ada.ask("/print mini"), grid_of(club, "mini")
    regenerate(club, puzzle_id(club, "mini"), "admin", force=True, reason="It leaked.")
    (page,) = pages_of(press(ada, question, "Start the clock"))
    assert grid_of(club, "mini") != old
    assert grid_of(club, "mini").replace(".", "") in page


def test_a_duel_prints_without_its_solution(ada, telegram):
    card = press(ada, ada.ask("/duel"), "Mini")
    payload = re.search(r"\?start=(duel_\w+)", ada.receive().text)[1]
    bo = telegram.user("Bo")
    press(bo, bo.ask(f"/start {payload}"), "Accept")
    ada.receive()
    press(ada, card, "Start")
    (page,) = pages_of(ada.ask("/print"))
    assert "Duel" in page


def test_a_time_attack_does_not_print(ada):
    press(ada, ada.ask("/attack"), "Start")
    assert "do not print" in ada.ask("/print").text
