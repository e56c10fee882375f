"""Sudoku in a chat: a picture, a text to copy, and for the mini a keypad."""

from collections.abc import Collection, Sequence
from functools import partial

from bot.boards.board import BoardView, Tapped, key
from bot.boards.sudoku_picture import AREA, FAULT, PATTERN, TARGET, Shading, draw_grid
from bot.markup import Html, Tag, lines
from bot.reply import Button, Picture, in_rows
from service.club.play.attempts import Attempt
from service.club.play.hints import Walkthrough
from service.puzzles.kind import Hint
from service.puzzles.sudoku.grid import EMPTY, shape_of
from service.puzzles.sudoku.text import write_grid
from service.text.phrases import Phrase, Text

WIDEST_KEYBOARD = 8
KEYCAP = "\ufe0f\u20e3"


class SudokuBoard:
    def how_to_answer(self, attempt: Attempt) -> Text:
        by_text = Html(
            "Send back the filled grid, or just its rows of digits. "
            "To fill one cell, send <code>r3c5 7</code>."
        )
        by_taps = Phrase("Or tap a cell below, and then its digit.")
        return lines(by_text, by_taps if _keypad(attempt, None) else None)

    def position(
        self, attempt: Attempt, faults: Collection[int], selected: int | None
    ) -> BoardView:
        untouched_daily = attempt.puzzle.day is not None and attempt.progress == attempt.grid
        text = write_grid(attempt.progress)
        return BoardView(
            Tag("pre", text),
            [*_keypad(attempt, selected), [Button(Phrase("📋 Copy the grid"), "copy", text)]],
            Picture(
                partial(draw_grid, attempt.grid, attempt.progress, Shading(FAULT, faults)),
                shared_as=attempt.grid if untouched_daily else None,
            ),
        )

    def hint(self, attempt: Attempt, hint: Hint) -> BoardView:
        shadings = (
            Shading(AREA, hint.area),
            Shading(PATTERN, hint.pattern),
            Shading(TARGET, hint.targets),
            Shading(FAULT, [cell for cell in hint.targets if hint.position[cell] != EMPTY]),
        )
        return BoardView(
            picture=Picture(partial(draw_grid, attempt.grid, hint.position, *shadings))
        )

    def solution(self, attempt: Attempt, solution: str) -> BoardView:
        text = Tag("pre", attempt.puzzle.kind.as_text(solution))
        return BoardView(text, picture=Picture(partial(draw_grid, attempt.grid, solution)))

    def steps(self, walkthrough: Walkthrough, steps: Sequence[Hint]) -> BoardView:
        placed = Shading(TARGET, [cell for step in steps for cell in step.targets])
        return BoardView(
            picture=Picture(partial(draw_grid, walkthrough.grid, steps[0].position, placed))
        )

    def tap(self, attempt: Attempt, key_name: str, selected: int | None) -> Tapped:
        cells = {f"c{cell}": cell for cell in shape_of(attempt.grid).cells}
        if (cell := cells.get(key_name)) is not None:
            if attempt.grid[cell] == EMPTY:
                return Tapped(remark=Phrase("Now tap its digit."), selected=cell)
            return Tapped(remark=Phrase("That one is a clue. Tap an empty cell."))
        if selected is None:
            return Tapped(remark=Phrase("Tap an empty cell first, and then its digit."))
        before, after = attempt.progress[:selected], attempt.progress[selected + 1 :]
        return Tapped(position=before + key_name[-1:] + after, selected=selected)


def _keypad(attempt: Attempt, selected: int | None) -> list[list[Button]]:
    shape = shape_of(attempt.grid)
    if shape.side >= WIDEST_KEYBOARD:
        return []
    cells = [
        key(_label(attempt, cell, cell == selected), attempt, f"c{cell}") for cell in shape.cells
    ]
    digits = [key(digit + KEYCAP, attempt, f"d{digit}") for digit in shape.digits]
    return [*in_rows(cells, shape.side), [*digits, key("⌫", attempt, f"d{EMPTY}")]]


def _label(attempt: Attempt, cell: int, selected: bool) -> str:
    digit, shape = attempt.progress[cell], shape_of(attempt.grid)
    if attempt.grid[cell] != EMPTY:
        return digit
    if digit != EMPTY:
        return f"[{digit}{KEYCAP}]" if selected else digit + KEYCAP
    if selected:
        return "🟨"
    # Buttons have no borders, so the boxes are told apart like the squares of a chessboard.
    band, stack = divmod(shape.box_of(cell), shape.box_height)
    return "▪️" if (band + stack) % 2 else "▫️"
