"""What each of a Sudoku's buttons does."""

from contextlib import suppress
from dataclasses import replace

from bot.boards.board import AUTO_OFF, AUTO_ON, NOTES, NOTHING_TO_UNDO, UNDO, Tapped
from bot.boards.sudoku_keys import BOX, CELL, DIGIT, PLACE, box_around, notes_of, selected_cell
from service.club.play.aids import NO_AUTO_CANDIDATES
from service.club.play.live_boards import LiveBoard
from service.club.play.views import Sheet
from service.puzzles.kind import Refusal
from service.puzzles.sudoku.grid import EMPTY, digits_of, rules_of, with_digit
from service.puzzles.sudoku.notes import Notes
from service.puzzles.sudoku.text import read_entries
from service.text.phrases import Phrase

A_CLUE = Phrase("That one is a clue. Tap an empty cell.")
AUTOMATIC_NOW = Phrase("Automatic candidates are on. A note now strikes one out, or puts it back.")
BY_HAND_NOW = Phrase("Automatic candidates are off. The cells that you worked on keep theirs.")


def tap(board: LiveBoard, key_name: str) -> Tapped:
    if key_name == UNDO:
        return _undo(board)
    if key_name == NOTES:
        return _prompt(board, selected_cell(board), noting=not board.pad.noting)
    if key_name in (AUTO_ON, AUTO_OFF):
        return _switch(board, automatic=key_name == AUTO_ON)
    if key_name in (DIGIT + each for each in rules_of(board.attempt.grid).digits + EMPTY):
        return _write(board, key_name[-1])
    cell = _cells_by_key(board).get(key_name, selected_cell(board))
    return _prompt(board, cell, board.pad.noting)


def typed(board: LiveBoard, text: str) -> Tapped | None:
    """A lone digit is for the selected cell. While notes are on, entries are notes."""
    digit, grid = text.strip(), board.attempt.grid
    if board.pad.selected is not None and len(digit) == 1 and digit.isdecimal():
        digit = str(int(digit)).replace("0", EMPTY)
        return _write(board, digit) if digit in rules_of(grid).digits + EMPTY else None
    tapped = None
    for cell, digit in _single_entries(text, grid) if board.pad.noting else ():
        tapped = _write(replace(board, pad=replace(board.pad, selected=cell)), digit)
        if tapped.sheet is None:
            break
        progress, notes = tapped.sheet
        board = replace(board, attempt=replace(board.attempt, progress=progress, notes=notes))
    return tapped


def _single_entries(text: str, grid: str) -> list[tuple[int, str]]:
    """Nothing unless each names one cell beyond doubt."""
    with suppress(Refusal):
        meanings = read_entries(text, grid)
        if all(len(each) == 1 == len(each[0].digits) for each in meanings):
            return [pair for [entry] in meanings for pair in entry.digits.items()]
    return []


def _cells_by_key(board: LiveBoard) -> dict[str, int]:
    attempt, rules, selected = board.attempt, rules_of(board.attempt.grid), selected_cell(board)
    clues, cells = digits_of(attempt.grid), {f"{CELL}{cell}": cell for cell in rules.cells}
    # A box comes with its first empty cell selected, which often saves a tap.
    cells |= {
        f"{BOX}{index}": min(
            box.cells,
            key=lambda cell: (attempt.progress[cell] != EMPTY, clues[cell] != EMPTY),
        )
        for index, box in enumerate(rules.boxes)
    }
    if selected is not None:
        places = box_around(rules, selected).cells
        cells |= {f"{PLACE}{place}": cell for place, cell in enumerate(places)}
    return cells


def _prompt(board: LiveBoard, cell: int | None, noting: bool) -> Tapped:
    grid, pad = board.attempt.grid, replace(board.pad, selected=cell, noting=noting)
    if cell is None:
        return Tapped(pad, remark=Phrase("Tap an empty cell first, and then its digit."))
    if digits_of(grid)[cell] != EMPTY:
        return Tapped(pad, remark=A_CLUE)
    name = rules_of(grid).name_of(cell)
    if noting and notes_of(board.attempt).automatic:
        ask = Phrase("{cell}: tap a candidate to strike it out, or to put it back.", cell=name)
        return Tapped(pad, remark=ask)
    if noting:
        return Tapped(pad, remark=Phrase("{cell}: tap the digits that it may hold.", cell=name))
    return Tapped(pad, remark=Phrase("{cell}: now tap its digit.", cell=name))


def _write(board: LiveBoard, digit: str) -> Tapped:
    """The selection stays, so a second tap does no harm and a slip is mended by the next."""
    attempt, cell = board.attempt, selected_cell(board)
    if cell is None or digits_of(attempt.grid)[cell] != EMPTY:
        return _prompt(board, cell, board.pad.noting)
    progress, notes = attempt.progress, notes_of(attempt)
    is_empty = progress[cell] == EMPTY
    if digit == EMPTY and is_empty:
        return Tapped(board.pad, Sheet(progress, str(notes.erased(cell))))
    if digit == EMPTY or not board.pad.noting:
        entered = with_digit(progress, cell, digit)
        return Tapped(board.pad, Sheet(entered, attempt.notes))
    if not is_empty:
        return Tapped(board.pad, remark=Phrase("Erase its digit with ⌫ before you make notes."))
    if notes.automatic and digit not in notes.possible(cell):
        return Tapped(
            board.pad, remark=Phrase("The {digit} on the board rules that out.", digit=digit)
        )
    return Tapped(board.pad, Sheet(progress, str(notes.toggled(cell, digit))))


def _switch(board: LiveBoard, automatic: bool) -> Tapped:
    attempt = board.attempt
    if automatic and not attempt.rules.auto_candidates:
        return Tapped(board.pad, remark=NO_AUTO_CANDIDATES, is_barred=True)
    sheet = Sheet(attempt.progress, str(notes_of(attempt).switched(automatic)))
    return Tapped(board.pad, sheet, AUTOMATIC_NOW if automatic else BY_HAND_NOW)


def _undo(board: LiveBoard) -> Tapped:
    if not board.trail:
        return Tapped(board.pad, remark=NOTHING_TO_UNDO)
    then, now, grid = board.trail[-1], board.attempt.sheet, board.attempt.grid
    changed = [
        cell
        for was, has in (
            (then.progress, now.progress),
            (Notes.read(then.notes, grid, then.progress).cells, notes_of(board.attempt).cells),
        )
        for cell in range(len(was))
        if was[cell] != has[cell]
    ]
    pad = replace(board.pad, selected=changed[0]) if changed else board.pad
    return Tapped(pad, then, is_undo=True)
