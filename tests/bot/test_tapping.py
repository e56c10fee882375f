"""A Sudoku played by its buttons."""

import pytest

from harness.telegram.thumb import as_a_person_would, taps_for
from service.club.play import answers, attempts
from service.puzzles.sudoku.grid import CLASSIC, rules_of
from tests.support.chatting import (
    attempt_of,
    enter,
    grid_in,
    labels,
    player_of,
    settle,
    solved,
    touch,
)


@pytest.fixture
def tap(ada, telegram, club):
    def tap(board, *places):
        for place in places:
            ada.tap(board, place) if isinstance(place, str) else ada.tap_at(board, *place)
            settle(telegram, club)

    return tap


@pytest.fixture
def board(ada):
    return ada.ask("/play easy")


def two_empty_neighbours(board):
    grid = grid_in(board)
    return next(
        cells
        for box in rules_of(grid).boxes
        if len(cells := [cell for cell in box.cells if grid[cell] == "."][:2]) == 2
    )


def go_to(cell):
    """The taps on its box and on its place."""
    box = CLASSIC.box_of(cell)
    place = CLASSIC.boxes[box].cells.index(cell)
    return (-7 + box // 3, box % 3), (-7 + place // 3, 3 + place % 3)


@pytest.mark.parametrize(("level", "wait"), [("mini", True), ("mini", False), ("easy", False)])
def test_a_whole_grid_is_played_on_one_message(ada, telegram, club, clock, level, wait):
    board = ada.ask(f"/play {level}")
    clues, solution = grid_in(board), solved(board)
    taps = list(taps_for(clues, solution, as_a_person_would(clues)))
    assert len(taps) <= 2.5 * clues.count(".")
    assert max(map(len, board.rows)) <= 8
    clock.advance(seconds=50)
    for row, column in taps:
        ada.tap_at(board, row, column, wait=wait)
    result = ada.receive(timeout=120).text
    assert ("Solved in 0:50" in result, "Perfect" in result) == (True, True)
    settle(telegram, club)
    assert (board.deleted, board.buttons, ada.unread) == (False, [], [])
    assert wait or board.edits < len(taps) / 2


def test_each_grid_is_shown_once(ada, board):
    mini = ada.ask("/play mini")
    keys = [button.text for row in mini.rows[-9:-3] for button in row]
    assert "".join(key if key.isdecimal() else "." for key in keys) == grid_in(mini)
    assert (mini.photo, mini.pre, board.pre, bool(board.photo)) == (None, [], [], True)


def test_the_picture_follows_the_selection_the_entries_and_the_notes(board, tap):
    _, cell = two_empty_neighbours(board)
    pictures = [board.photo]
    for taps in (go_to(cell), ["Notes", "✏️4"], ["Digits", (-4, 0)]):
        tap(board, *taps)
        pictures.append(board.photo)
    assert len(set(pictures)) == 4


def test_a_second_tap_changes_nothing_and_another_digit_mends_a_slip(ada, club, board, tap):
    cell, _ = two_empty_neighbours(board)
    before = grid_in(board)
    tap(board, *go_to(cell), (-4, 0), (-4, 0))
    assert grid_in(board) == before[:cell] + "1" + before[cell + 1 :]
    tap(board, (-3, 0))
    assert grid_in(board)[cell] == "6"
    tap(board, "Undo")
    assert grid_in(board)[cell] == "1"
    tap(board, "Undo", "Undo")
    assert (grid_in(board), "nothing to undo" in board.text) == (before, True)


def test_a_clue_takes_no_digit_and_a_clash_is_shown(board, tap):
    grid = grid_in(board)
    cell, _ = two_empty_neighbours(board)
    clue = next(peer for peer in sorted(CLASSIC.peers[cell]) if grid[peer] != ".")
    digit = divmod(int(grid[clue]) - 1, 5)
    tap(board, *go_to(clue), "⌫")
    assert (grid_in(board), "is a clue" in board.text) == (grid, True)
    tap(board, *go_to(cell), (-4 + digit[0], digit[1]))
    assert ("clash" in board.text, f"[{grid[clue]}❗]" in labels(board)) == (True, True)


def test_notes_are_the_web_boards_and_an_entry_rubs_them_out(ada, club, board, tap):
    noted, filled = two_empty_neighbours(board)

    def notes():
        return attempt_of(ada, club, "easy").notes

    tap(board, *go_to(noted), "Notes", "✏️7", "✏️2", "✏️5", "✏️5", "Digits")
    assert notes() == "," * noted + "27"
    enter(ada, board, f"{CLASSIC.name_of(filled)} 7")
    assert notes() == "," * noted + "2"
    enter(ada, board, "undo")
    assert (notes(), grid_in(board)[filled]) == ("," * noted + "27", ".")
    tap(board, *go_to(noted), "⌫")
    assert notes() == ""


def test_the_minis_notes_are_on_its_keys(ada, tap):
    mini = ada.ask("/play mini")
    row, column = divmod(grid_in(mini).index("."), 6)
    tap(mini, (-3, 0))
    assert "Tap an empty cell first" in mini.text
    tap(mini, (row - 9, column), "Notes", "✏️3", "✏️1")
    assert mini.rows[row - 9][column].text == "🟨¹³"


def test_undo_never_takes_back_what_was_played_elsewhere(ada, club, board, tap):
    first, second = two_empty_neighbours(board)
    tap(board, *go_to(first), (-4, 0))
    attempt = attempt_of(ada, club, "easy")
    on_the_web = attempt.progress[:second] + "2" + attempt.progress[second + 1 :]
    answers.save(club, player_of(ada, club), attempt.id, on_the_web)
    tap(board, "Undo")
    assert (grid_in(board), "nothing to undo" in board.text) == (on_the_web, True)


def test_a_board_that_was_given_up_elsewhere_closes_at_the_next_tap(ada, club, board):
    attempts.give_up(club, player_of(ada, club), attempt_of(ada, club, "easy").id)
    touch(ada, board, "⌫")
    assert ("gave up" in board.text, board.buttons) == (True, [])
