"""Entering digits and notes, taking them back, and pasting."""

import pytest
from playwright.sync_api import expect

from harness.club import with_digit, with_mistake
from tests.support.board import Board

COUNT_TONES = """window.tones = 0; OscillatorNode.prototype.start = () => window.tones++;
OscillatorNode.prototype.stop = () => {};"""


@pytest.fixture
def board(visit, club, ada):
    visitor = visit(member=ada, permissions=["clipboard-read", "clipboard-write"])
    return Board.open(visitor, club, ada.start("easy"))


def place(cell):
    return f"Row {cell // 9 + 1}, column {cell % 9 + 1}"


def paste(board, text):
    board.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    board.press("Control+V")


def test_a_screen_reader_is_told_place_value_clues_and_clashes(board):
    cell = board.empty[0]
    clue = next(peer for peer in board.shape.peers[cell] if peer not in board.empty)
    digit = board.grid[clue]
    expect(board.cell(cell)).to_have_accessible_name(f"{place(cell)}: empty.")
    expect(board.cell(clue)).to_have_accessible_name(f"{place(clue)}: {digit}, a clue.")

    board.enter(clue, "Delete", board.wrong_digit(clue))
    assert board.shown == board.grid

    board.enter(cell, digit)
    clash = "It clashes with another cell."
    expect(board.cell(cell)).to_have_accessible_name(f"{place(cell)}: {digit}. {clash}")
    board.expect_label(clue, clash)
    expect(board.button(f"{digit}: {8 - board.grid.count(digit)} to place")).to_be_visible()
    expect(board.page.locator(".peer")).to_have_count(20)
    expect(board.page.locator(".twin")).to_have_count(board.grid.count(digit) + 1)


def test_a_digit_rubs_out_the_notes_that_it_rules_out(board):
    cell = board.empty[0]
    peer = next(peer for peer in board.shape.peers[cell] if peer in board.empty)
    board.enter(cell, "n", "7", "2", "5", "5", "Space", "Shift+Digit4")
    board.expect_label(cell, "empty. Notes: 2, 4, 7.")

    board.enter(peer, "4")
    board.expect_label(cell, "Notes: 2, 7.")
    board.press("Control+z")
    board.expect_label(cell, "Notes: 2, 4, 7.")

    board.enter(cell, "Backspace")
    expect(board.cell(cell)).to_have_accessible_name(f"{place(cell)}: empty.")


def test_undo_redo_and_a_reset_that_can_be_undone(board):
    one, other = board.empty[:2]
    after_one = with_digit(board.grid, one, "1")
    board.enter(one, "1")
    board.enter(other, "2")
    board.button("Undo").click()
    assert board.shown == after_one
    board.press("u", "u", "r")
    assert board.shown == after_one
    board.press("Control+Shift+Z")
    after_both = board.shown
    assert after_both == with_digit(after_one, other, "2")

    board.choose("Reset the board")
    expect(board.message).to_contain_text("The board is reset.")
    assert board.shown == board.grid
    board.press("u")
    assert board.shown == after_both


def test_a_pasted_grid_is_read_by_the_server(board):
    nearly = with_mistake(board.solution, board.grid)
    paste(board, "\n".join(" ".join(nearly[row : row + 9]) for row in range(0, 81, 9)))
    board.expect_label(board.empty[0], "It clashes")
    assert board.shown == nearly

    board.enter(board.empty[0], "0", nearly[board.empty[0]])
    expect(board.message).to_contain_text("Not quite")
    paste(board, board.solution)
    expect(board.outcome).to_contain_text("Solved!")


def test_the_paste_dialog_stays_open_until_the_text_can_be_read(board):
    cell = board.empty[0]
    board.choose("Paste a grid")
    board.page.get_by_role("textbox").fill("hello")
    board.button("Fill it in").click()
    expect(board.page.get_by_role("alert")).to_contain_text("no Sudoku grid")
    board.visitor.forgive("422")

    board.page.get_by_role("textbox").fill(f"{board.shape.name_of(cell)} 7")
    board.button("Fill it in").click()
    expect(board.page.get_by_role("dialog")).to_be_hidden()
    assert board.shown == with_digit(board.grid, cell, "7")


def test_sounds_have_a_switch(board):
    board.page.evaluate(f"() => {{ {COUNT_TONES} }}")
    board.enter(board.empty[0])
    board.press("m")
    board.page.get_by_role("switch", name="Sounds").uncheck()
    board.press("Escape")
    board.enter(board.empty[1])
    assert board.page.evaluate("tones") == 1
