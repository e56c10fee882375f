"""Hints and giving up on the sliding board, and what it says to a screen reader."""

import pytest
from playwright.sync_api import expect

from service.club.play import hints, practice
from service.puzzles.sliding.board import GAP, goal, movable, numbers, spell
from tests.support.board import Tray
from tests.support.browsing import DESKTOP, PHONE

RECORD_COUNTS = """() => {
    const moves = document.getElementById("moves");
    const count = () => Number(moves.textContent);
    window.counts = [count()];
    const record = () => counts.at(-1) !== count() && counts.push(count());
    new MutationObserver(record).observe(moves, { childList: true });
}"""


@pytest.fixture
def lineup():
    return ("3x3",)


def test_a_hint_says_its_cost_and_marks_the_tile_to_move(tray):
    expect(tray.button("Check")).to_have_count(0)
    tray.press("h")
    expect(tray.page.get_by_role("dialog")).to_contain_text("Hints left: 3 of 3.")
    tray.answer("Take a hint?", "Take a hint")
    expect(tray.page.locator(".tile.next")).to_have_text(str(tray.path[0]))
    tray.expect_label(tray.start.index(tray.path[0]), "Move it next.")
    expect(tray.page.locator("#penalty")).to_have_text("+01:00")

    tray.move(tray.path[0])
    expect(tray.message).to_be_hidden()
    expect(tray.page.locator(".tile.next")).to_have_count(0)


def test_a_hint_of_many_moves_stays_for_as_long_as_it_is_followed(visit, club, ada):
    attempt = practice.start(club, ada.id, "5x5").attempt
    first, second, third, *rest = numbers(hints.hint(club, ada.id, attempt.id).hint.moves)
    tray = Tray.open(visit(member=ada), club, attempt)
    tray.press("h")
    expect(tray.page.locator(".area")).to_have_count(1)
    expect(tray.message).to_contain_text("Bring 1 home")
    tray.move(first, second)
    expect(tray.page.locator(".tile.next")).to_have_text(str(third))
    expect(tray.message).to_contain_text(f"Move these tiles in turn: {spell((third, *rest))}.")

    tray.move(next(tile for tile in movable(tray.shown) if tile not in (second, third)))
    expect(tray.message).to_be_hidden()
    expect(tray.page.locator(".area")).to_have_count(0)


@pytest.mark.parametrize(
    ("motion", "counts"), [("no-preference", [5, 4, 3, 2, 1, 0]), ("reduce", [5, 0])]
)
def test_a_reset_runs_backwards_unless_motion_is_reduced(visit, club, ada, motion, counts):
    tray = Tray.open(visit(member=ada, reduced_motion=motion), club, ada.start("3x3"))
    tray.move(*tray.path[:5])
    tray.page.evaluate(RECORD_COUNTS)
    tray.button("Reset").click()
    tray.expect_path()
    assert tray.page.evaluate("counts") == counts


def test_giving_up_says_its_cost_and_plays_the_solution_from_the_start(visit, club, ada):
    visitor = visit(member=ada)
    visitor.page.clock.install()
    tray = Tray.open(visitor, club, ada.start("3x3"))
    tray.move(*tray.path[:2])
    tray.page.evaluate(RECORD_COUNTS)
    tray.button("Give up").click()
    expect(tray.page.get_by_role("dialog")).to_contain_text("It earns no rank")
    tray.answer("Give up?", "Show the answer")
    expect(tray.outcome).to_contain_text("Here is the solution")
    tray.page.clock.run_for("00:30")
    assert tray.page.evaluate("counts") == [2, 1, *range(len(tray.path) + 1)]
    assert tray.shown == goal(3)
    assert ada.start("3x3").state == "given_up"

    tray.page.reload()
    tray.button("Play it again").click()
    tray.button("Skip to the end").click()
    tray.expect_path(*tray.path)


def test_a_screen_reader_hears_each_move_and_the_whole_board(tray):
    announcer, tile = tray.page.locator("#announcer"), tray.path[0]
    row, column = divmod(tray.start.index(tile), 3)
    tray.move(tile)
    expect(announcer).to_contain_text(f"Moved {tile} ")
    expect(announcer).to_contain_text(f"Row {row + 1}, column {column + 1}: the gap.")

    tray.press("b")
    last_row = ", ".join("the gap" if each == GAP else str(each) for each in tray.shown[6:])
    expect(announcer).to_contain_text(f"Row 3: {last_row}.")


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_no_state_has_a_serious_flaw(visit, club, ada, device, scheme):
    visitor = visit(device, member=ada, color_scheme=scheme, reduced_motion="reduce")
    flaws = {}

    def inspect(state, sign):
        expect(visitor.page.locator(sign).first).to_be_visible()
        flaws[state] = visitor.flaws()

    tray = Tray.open(visitor, club, practice.start(club, ada.id, "5x5").attempt)
    tray.move(*tray.path[:20])
    tray.press("h")
    inspect("a hint", ".tile.next")
    tray.button("Give up").click()
    tray.answer("Give up?", "Show the answer")
    inspect("given up", "#verdict")
    visitor.page.get_by_role("link", name="Walk-through").click()
    inspect("the walk-through", ".diagram .answer")

    tray = Tray.open(visitor, club, ada.start("3x3"))
    tray.move(*tray.path)
    inspect("solved", "#verdict")

    assert {state: found for state, found in flaws.items() if found} == {}
