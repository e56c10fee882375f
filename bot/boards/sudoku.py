"""Sudoku in a chat. It shows its grid once: the mini on its buttons, a 9×9 as a picture."""

from dataclasses import replace
from functools import partial

from bot.boards import sudoku_keys, sudoku_taps
from bot.boards.board import BoardView, Tapped, undo_key
from bot.boards.sudoku_keys import fits_on_keys
from bot.markup import Html, Tag
from bot.reply import Button, Picture
from service.club.play.live_boards import LiveBoard, Pad
from service.club.play.views import Attempt
from service.painting import png
from service.puzzles.kind import Hint
from service.puzzles.sudoku.drawing import draw
from service.puzzles.sudoku.grid import EMPTY, clashes, rules_of
from service.puzzles.sudoku.notes import read_notes
from service.puzzles.sudoku.text import write_grid
from service.text.phrases import Phrase, Text


class SudokuBoard:
    def how_to_answer(self, attempt: Attempt) -> Text:
        if fits_on_keys(rules_of(attempt.grid)):
            return Html(
                "Tap a cell, then its digit. Or type <code>r3c5 4</code>, or the whole grid."
            )
        return Html(
            "Tap a box (left), a cell (right), then a digit. Or type <code>r3c5 7</code>, or "
            "the whole grid."
        )

    def has_picture(self, attempt: Attempt) -> bool:
        return not fits_on_keys(rules_of(attempt.grid))

    def in_play(self, board: LiveBoard, hint: Hint | None) -> BoardView:
        attempt = board.attempt
        cells = sudoku_keys.cell_keys(board, hint.targets if hint else ())
        return BoardView(
            keys=[*cells, *sudoku_keys.digit_keys(board)],
            picture=_picture(board, hint) if self.has_picture(attempt) else None,
            tools=[undo_key(attempt), sudoku_keys.notes_key(board)],
            extras=[Button(Phrase("📋 Copy"), "copy", write_grid(attempt.progress))],
        )

    def covered(self, attempt: Attempt) -> BoardView:
        if not self.has_picture(attempt):
            return BoardView()
        blank = EMPTY * len(attempt.grid)
        return BoardView(picture=Picture(partial(png.paint, draw(blank, blank))))

    def as_left(self, attempt: Attempt) -> BoardView:
        if not self.has_picture(attempt):
            return BoardView(Tag("pre", write_grid(attempt.progress)))
        return BoardView(picture=Picture(partial(png.paint, draw(attempt.grid, attempt.progress))))

    def solution(self, attempt: Attempt, solution: str) -> BoardView:
        return BoardView(
            picture=Picture(partial(png.paint, draw(attempt.grid, solution))),
            extras=[Button(Phrase("📋 Copy"), "copy", write_grid(solution))],
        )

    def pad_for(self, hint: Hint, pad: Pad) -> Pad:
        return replace(pad, selected=hint.targets[0], noting=False) if hint.targets else pad

    def tap(self, board: LiveBoard, key_name: str) -> Tapped:
        return sudoku_taps.tap(board, key_name)

    def typed(self, board: LiveBoard, text: str) -> Tapped | None:
        return sudoku_taps.typed(board, text)


def _picture(board: LiveBoard, hint: Hint | None) -> Picture:
    attempt, selected = board.attempt, sudoku_keys.selected_cell(board)
    # Notes that are being made must be seen, and a hint's candidates would take their place.
    hint = None if board.pad.noting else hint
    drawing = draw(
        attempt.grid,
        hint.position if hint else attempt.progress,
        notes=read_notes(attempt.notes, attempt.grid),
        faults=clashes(attempt.progress),
        selected=selected,
        box=None if selected is None else rules_of(attempt.grid).box_of(selected),
        hint=hint,
    )
    is_untouched = attempt.sheet == (attempt.grid, "") and board.pad == Pad() and hint is None
    shared_as = f"board:{attempt.grid}" if is_untouched and attempt.puzzle.day else None
    return Picture(partial(png.paint, drawing), shared_as)
