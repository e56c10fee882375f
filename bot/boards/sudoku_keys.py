"""A Sudoku's buttons. A row holds eight at most, so a 9×9 is reached one box at a time.

A jigsaw is reached by the same nine squares, since a region's cells would lose their places.
"""

from collections.abc import Collection

from bot.boards.board import AUTO_OFF, AUTO_ON, NOTES, key
from bot.markup import KEYCAP
from bot.reply import Button, in_rows
from service.club.play.live_boards import LiveBoard
from service.club.play.views import Attempt
from service.puzzles.sudoku.grid import EMPTY, digits_of, rules_of
from service.puzzles.sudoku.notes import Notes
from service.puzzles.sudoku.shape import Shape, Unit
from service.text.phrases import Phrase

WIDEST_KEYBOARD = 8
RAISED, LOWERED = (str.maketrans("123456789", small) for small in ("¹²³⁴⁵⁶⁷⁸⁹", "₁₂₃₄₅₆₇₈₉"))
# The first letter of a key's name. A place is counted within whichever box is selected when the
# tap arrives, so a quick thumb need not wait for the buttons to change.
BOX, PLACE, CELL, DIGIT = "bpcd"


def fits_on_keys(shape: Shape) -> bool:
    return shape.side < WIDEST_KEYBOARD


def selected_cell(board: LiveBoard) -> int | None:
    """Where the keys show one box, there is always a selection."""
    grid = board.attempt.grid
    if board.pad.selected is not None or fits_on_keys(rules_of(grid)):
        return board.pad.selected
    return digits_of(grid).index(EMPTY)


def notes_of(attempt: Attempt) -> Notes:
    return Notes.read(attempt.notes, attempt.grid, attempt.progress)


def box_around(shape: Shape, cell: int) -> Unit:
    return shape.boxes[shape.box_of(cell)]


def cell_keys(board: LiveBoard, marked: Collection[int]) -> list[list[Button]]:
    attempt, rules, selected = board.attempt, rules_of(board.attempt.grid), selected_cell(board)
    clashing = rules.clashes(attempt.progress)
    labels = _cell_labels(attempt, selected, marked, clashing)
    if selected is None or fits_on_keys(rules):
        cells = [key(label, attempt, f"{CELL}{cell}") for cell, label in enumerate(labels)]
        return in_rows(cells, rules.side)
    chosen = box_around(rules, selected)
    boxes = [
        key("🟦" if box is chosen else _box_label(attempt, box, clashing), attempt, f"{BOX}{index}")
        for index, box in enumerate(rules.boxes)
    ]
    places = [key(labels[cell], attempt, f"{PLACE}{at}") for at, cell in enumerate(chosen.cells)]
    sides = in_rows(boxes, rules.box_height), in_rows(places, rules.box_width)
    return [left + right for left, right in zip(*sides, strict=True)]


def digit_keys(board: LiveBoard) -> list[list[Button]]:
    attempt, rules = board.attempt, rules_of(board.attempt.grid)
    keys = [
        key(f"✏️{digit}" if board.pad.noting else digit + KEYCAP, attempt, DIGIT + digit)
        for digit in rules.digits
    ]
    keys.append(key("⌫", attempt, DIGIT + EMPTY))
    return [keys] if fits_on_keys(rules) else in_rows(keys, len(keys) // 2)


def notes_key(board: LiveBoard) -> Button:
    label = Phrase("🖊 Digits") if board.pad.noting else Phrase("✏️ Notes")
    return key(label, board.attempt, NOTES)


def auto_keys(board: LiveBoard) -> list[list[Button]]:
    """Each says which way it switches, so that a second tap does not switch back."""
    attempt = board.attempt
    if not (board.pad.noting and attempt.rules.auto_candidates):
        return []
    if notes_of(attempt).automatic:
        return [[key(Phrase("🪄 Turn automatic candidates off"), attempt, AUTO_OFF)]]
    return [[key(Phrase("🪄 Turn automatic candidates on"), attempt, AUTO_ON)]]


def _box_label(attempt: Attempt, box: Unit, clashing: Collection[int]) -> str:
    clues = digits_of(attempt.grid)
    if any(cell in clashing and clues[cell] == EMPTY for cell in box.cells):
        return "🟥"
    return "⬜" if any(attempt.progress[cell] == EMPTY for cell in box.cells) else "⬛"


def _cell_labels(
    attempt: Attempt, selected: int | None, marked: Collection[int], clashing: Collection[int]
) -> list[str]:
    rules, notes = rules_of(attempt.grid), notes_of(attempt).cells
    clues, has_boxes = digits_of(attempt.grid), not rules.jigsaw

    def label(cell: int, digit: str) -> str:
        if clues[cell] != EMPTY:
            return f"[{digit}]" if cell == selected else digit
        if digit != EMPTY:
            face = f"{digit}❗" if cell in clashing or cell in marked else digit + KEYCAP
            return f"[{face}]" if cell == selected else face
        small = notes[cell].centre.translate(RAISED) + notes[cell].corner.translate(LOWERED)
        small = small if fits_on_keys(rules) else ""
        if cell == selected:
            return f"🟨{small}"
        if cell in marked:
            return "💡"
        # Buttons have no borders, so the boxes are told apart like the squares of a chessboard.
        band, stack = divmod(rules.box_of(cell), rules.box_height)
        is_dark = has_boxes and fits_on_keys(rules) and (band + stack) % 2
        return small or ("▪️" if is_dark else "▫️")

    return [label(cell, digit) for cell, digit in enumerate(attempt.progress)]
