"""A Killer's long hint, whole and one step at a time."""

import pytest
from playwright.sync_api import expect

from service.club.play import attempts, clocks, hints
from service.puzzles.drawing import Look
from service.puzzles.kind import Puzzle
from service.puzzles.sudoku.kind import Sudoku
from tests.support.board import Board
from tests.support.set_puzzles import CLUELESS, set_out
from tests.support.variant_boards import SMALL_PHONE, TOUCHING, marked

HARD_KILLER = Puzzle(
    "killer-hard",
    "." * 81 + ";cages=24:0+1+9+10,16:2+3+11+12,18:4+13+21+22,15:5+6+15,4:7+8,11:14+23,16:16+24+25,"
    "21:17+26+35,24:18+19+27+36,23:20+28+29+30,17:31+32+40,19:33+34+41+42,8:37+38+46,"
    "17:39+47+48+49,25:43+44+52+53+61,15:45+54+63,9:50+51,9:55+56,18:57+66+75,17:58+59,13:60+69,"
    "28:62+70+71+79+80,10:64+72+73,15:65+74,9:67+68+76,4:77+78",
    "782956431364178529195243867673892145821465973459317286236589714918734652547621398",
    rating=3.3,
)
STUCK = ".......31...1.....1...................1......4...............1..1.......54..213.."


@pytest.fixture
def lineup():
    return ("mini",)


@pytest.fixture
def attempt(club, ada):
    attempt = attempts.start(club, ada.id, *set_out(club, HARD_KILLER)).attempt
    clocks.take_off_the_clock(club, ada.id, attempt.id)
    return ada.send(attempt, STUCK).attempt


@pytest.fixture
def hint(club, ada, attempt):
    given = hints.hint(club, ada.id, attempt.id).hint
    assert len(given.steps) > 5
    return given


@pytest.fixture
def board(visit, club, ada, attempt, hint):
    return Board.open(visit(SMALL_PHONE, member=ada), club, attempt)


def test_each_step_has_its_own_words_and_marks(board, hint):
    page, total = board.page, len(hint.steps)
    board.button("Step by step").tap()
    for number, step in enumerate(hint.steps, 1):
        expect(page.locator("#step strong")).to_have_text(
            f"Step {number} of {total} · {step.title}"
        )
        assert page.locator("#step .reasoning").text_content() == str(step.text)
        assert marked(board, ".pattern") == sorted(step.pattern)
        struck = [each for each in step.candidates if each.look is Look.STRUCK]
        assert page.locator("#overlay .struck rect").count() == len(struck)
        assert page.evaluate(TOUCHING, "#overlay rect") == []
        board.press("ArrowRight")
    assert marked(board, ".target") == list(hint.targets)
    expect(page.locator("#overlay .answer rect")).to_have_count(1)
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    assert board.visitor.flaws() == []

    board.press("ArrowLeft", "Escape")
    expect(page.locator("#pad")).to_be_visible()
    # So many steps together would bury the digit.
    assert marked(board, ".pattern") == sorted(hint.steps[-1].pattern)
    expect(page.locator("#overlay .answer rect")).to_have_count(1)
    board.button("Step by step").tap()
    expect(page.locator("#step")).to_contain_text(f"Step {total - 1} of {total}")
    board.enter(*hint.targets)
    expect(page.locator("#stepper, #step-by-step").filter(visible=True)).to_have_count(0)


def test_a_step_marks_the_cages_that_it_speaks_of(board, hint):
    board.button("Step by step").tap()
    assert "the 17 cage at r7c5" in str(hint.steps[0].text)
    expect(board.page.locator(".cage.chosen")).to_have_text(["17"])


def test_the_rule_of_45_marks_the_cages_that_it_adds_up(visit, club, ada):
    attempt = attempts.start(club, ada.id, *set_out(club, CLUELESS)).attempt
    taught = next(each for each in Sudoku().walkthrough(CLUELESS) if each.technique == "rule-of-45")
    attempt = ada.send(attempt, taught.position).attempt
    hints.hint(club, ada.id, attempt.id)
    page = Board.open(visit(SMALL_PHONE, member=ada), club, attempt).page
    expect(page.locator(".cell.target")).to_have_count(1)
    added = sum(map(int, page.locator(".cage.chosen").all_text_contents()))
    assert f" to {added}" in str(taught.text).replace("add up to 45", "")


def test_the_grid_stays_in_view_to_the_end_of_the_text_and_a_pause_hides_both(board):
    page = board.page
    board.button("Read it all").tap()
    page.get_by_role("link", name="Learn this technique").scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 300
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)

    board.button("Back to the game").tap()
    board.button("Step by step").tap()
    board.button("Pause").tap()
    expect(page.locator("#resume")).to_be_visible()
    expect(page.locator("#stepper, #message, #overlay").filter(visible=True)).to_have_count(0)
