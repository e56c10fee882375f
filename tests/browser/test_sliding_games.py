"""Whole games on the sliding board, and the ways to move a tile."""

import pytest
from playwright.sync_api import expect

from harness.club import puzzle_id
from service.club.play import practice
from service.puzzles.sliding.board import GAP, extend, goal, movable, push
from service.puzzles.sliding.kind import Sliding
from tests.support.board import ARROWS, Tray
from tests.support.browsing import PHONE

WASD = dict(zip(ARROWS, "wsad", strict=True))
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


@pytest.fixture
def lineup():
    return ("3x3",)


def test_the_focus_ring_is_for_the_keyboard_and_not_for_a_finger(visit, club, ada):
    visitor = visit(PHONE, member=ada)
    visitor.page.goto(f"/play/{puzzle_id(club, '3x3')}")
    start, grid = visitor.page.locator("#start"), visitor.page.get_by_role("grid")
    expect(start).to_be_focused()
    start.tap()
    expect(grid).to_be_focused()
    expect(grid).to_have_css("outline-style", "none")
    visitor.page.keyboard.press("ArrowLeft")
    expect(grid).to_have_css("outline-style", "solid")


def test_a_whole_game_by_keyboard(visit, club, clock, ada):
    visitor = visit(member=ada)
    visitor.page.goto(f"/play/{puzzle_id(club, '3x3')}")
    expect(visitor.page.get_by_text("Each move beyond par adds 1 second.")).to_be_visible()
    visitor.page.keyboard.press("Enter")
    expect(visitor.page.get_by_role("grid")).to_be_focused()
    tray = Tray(visitor, club, ada.start("3x3"))
    expect(tray.page.locator("#par")).to_have_text(str(len(tray.path)))

    clock.advance(seconds=50)
    tray.move(*tray.path[:10])
    tray.move(*tray.path[10:], keys=WASD)
    tray.press("ArrowDown")
    expect(tray.outcome).to_contain_text(f"You made {len(tray.path)} moves, which is par.")
    expect(tray.page.get_by_role("heading", name="Solved!")).to_be_focused()
    assert tray.shown == goal(3)
    assert ada.start("3x3").result.score_ms == 50_000


def test_a_whole_game_by_touch_on_a_small_phone(visit, club, clock, ada):
    tray = Tray.open(visit(SMALL_PHONE, member=ada), club, ada.start("3x3"))
    assert tray.page.evaluate("document.documentElement.scrollHeight") == 640
    clock.advance(seconds=50)
    for made, tile in enumerate(tray.path, 1):
        if made < 5:
            tray.tile(tile).tap()
        else:
            # A swipe counts wherever it starts.
            tray.swipe(tray.tile(GAP if made % 2 else tile), *tray.way_of(tile))
        tray.expect_path(*tray.path[:made])
    expect(tray.outcome).to_contain_text("Solved!")


def test_moves_beyond_par_are_shown_with_their_cost(tray, clock):
    *most, last = tray.path
    other = 6 if last == 8 else 8
    # One move from the end, the last corner is turned the long way round.
    path = extend(tuple(most), [5, other, last] * 3 + [5, other])
    clock.advance(seconds=50)
    tray.move(*path)
    par = len(tray.path)
    expect(tray.outcome).to_contain_text(f"You made {len(path)} moves, and par is {par}.")
    expect(tray.outcome).to_contain_text(f"+0:{len(path) - par:02}")


def test_a_click_pushes_a_line_and_leaves_other_tiles_alone(visit, club, ada):
    tray = Tray.open(visit(member=ada), club, practice.start(club, ada.id, "5x5").attempt)
    expect(tray.page.get_by_text("Par", exact=True)).to_be_hidden()
    pushes = sorted((push(tray.start, tile) for tile in range(1, 25)), key=len)
    tray.tile(next(tile for tile in range(1, 25) if not push(tray.start, tile))).click()
    tray.expect_path()
    tray.tile(pushes[-1][-1]).click()
    tray.expect_path(*pushes[-1])


def test_a_drag_with_the_mouse_is_one_move_and_not_also_a_click(tray):
    tile = tray.path[0]
    down, across = tray.way_of(tile)
    box, mouse = tray.tile(GAP).bounding_box(), tray.page.mouse
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 50 * across, y + 50 * down, steps=5)
    mouse.up()
    tray.expect_path(tile)


def test_a_move_that_is_taken_back_does_not_count(tray):
    first, second, *_ = tray.path
    tray.move(first, second, second)
    tray.expect_path(first)


def test_undo_and_redo_retrace_the_path_and_undo_takes_back_a_reset(tray):
    expect(tray.button("Undo")).to_be_disabled()
    tray.move(*tray.path[:6])
    tray.press("u", "u", "r")
    tray.expect_path(*tray.path[:5])

    tray.button("Reset").click()
    tray.expect_path()
    expect(tray.message).to_contain_text("The board is reset.")
    tray.press("u")
    tray.expect_path(*tray.path[:5])

    tray.press("u")
    expect(tray.button("Redo")).to_be_enabled()
    tray.move(tray.path[3])
    expect(tray.button("Redo")).to_be_disabled()


def test_a_reload_keeps_the_moves_and_undo(tray):
    tray.move(*tray.path[:3])
    tray.page.reload()
    tray.expect_path(*tray.path[:3])
    tray.press("u")
    tray.expect_path(*tray.path[:2])
    tray.visitor.forgive("409")


def test_moves_made_offline_reach_the_server_and_another_device(tray, visit, club, ada):
    phone = Tray.open(visit(PHONE, member=ada), club, ada.start("3x3"))
    tray.visitor.go_offline()
    tray.move(*tray.path[:4])
    expect(tray.page.get_by_text("You are offline.")).to_be_visible()
    with tray.saved():
        tray.page.context.set_offline(False)
    phone.come_back()
    phone.expect_path(*tray.path[:4])


def test_a_stale_tab_does_not_wipe_out_more_moves_than_it_made(tray, ada):
    tray.visitor.go_offline()
    tray.move(tray.path[0])
    ada.send(ada.start("3x3"), " ".join(map(str, tray.path[:9])))
    tray.page.context.set_offline(False)
    tray.expect_path(*tray.path[:9])
    tray.visitor.forgive("409")


def test_where_two_places_have_moved_as_much_the_last_to_save_wins(tray, ada):
    here, there, *_ = movable(tray.start)
    tray.visitor.go_offline()
    tray.move(here)
    ada.send(ada.start("3x3"), str(there))
    with tray.saved():
        tray.page.context.set_offline(False)
    tray.expect_path(here)
    assert ada.start("3x3").progress == f"{tray.grid} / {here}"
    tray.visitor.forgive("409")


def test_a_move_beyond_the_limit_is_not_made(visit, club, ada, monkeypatch):
    monkeypatch.setattr(Sliding, "facts", {"mostMoves": 2})
    tray = Tray.open(visit(member=ada), club, ada.start("3x3"))
    tray.move(*tray.path[:3])
    expect(tray.message).to_contain_text("A game has at most 2 moves.")
    tray.expect_path(*tray.path[:2])


def test_new_game_starts_another_at_the_same_level(visit, club, ada):
    tray = Tray.open(visit(member=ada), club, practice.start(club, ada.id, "4x4").attempt)
    address = tray.page.url
    tray.button("New game").click()
    expect(tray.page).not_to_have_url(address)
    expect(tray.cells).to_have_count(16)
