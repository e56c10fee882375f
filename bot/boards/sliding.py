"""A sliding puzzle in a chat: its tiles are the buttons."""

from collections.abc import Collection, Sequence

from bot.boards.board import BoardView, Tapped, key
from bot.markup import Html, Tag, lines
from bot.reply import Button, in_rows
from service.club.play.attempts import Attempt
from service.club.play.hints import Walkthrough
from service.puzzles.kind import Hint
from service.puzzles.sliding.board import (
    numbers,
    path_of,
    progress_of,
    push,
    side_of,
    start_of,
    tiles_after,
)
from service.text.phrases import Phrase, Text


class SlidingBoard:
    def how_to_answer(self, attempt: Attempt) -> Text:
        goal = Html(
            "Put the tiles in order, with the gap last. Tap a tile in the gap's row or column, or "
            "send moves: tiles like <code>5 8 7</code>, or the way they go, like "
            "<code>R2DLU</code>."
        )
        par = Phrase("Par is {par} moves.", par=attempt.par)
        return lines(goal, par if attempt.par else None)

    def position(
        self, attempt: Attempt, faults: Collection[int], selected: int | None
    ) -> BoardView:
        return BoardView(
            Tag("pre", attempt.puzzle.kind.as_text(attempt.progress)), _keys(attempt, ())
        )

    def hint(self, attempt: Attempt, hint: Hint) -> BoardView:
        return BoardView(buttons=_keys(attempt, numbers(hint.moves)[:1]))

    def solution(self, attempt: Attempt, solution: str) -> BoardView:
        start = Tag("pre", attempt.puzzle.kind.as_text(attempt.grid))
        return BoardView(lines(start, Tag("code", solution)))

    def steps(self, walkthrough: Walkthrough, steps: Sequence[Hint]) -> BoardView:
        return BoardView(Tag("pre", walkthrough.puzzle.kind.as_text(steps[0].position)))

    def tap(self, attempt: Attempt, key_name: str, selected: int | None) -> Tapped:
        """A key names its tile, not its place, so a stale one is a legal move or none."""
        start, path = start_of(attempt.progress), path_of(attempt.progress)
        if key_name in ("undo", "reset"):
            return Tapped(position=progress_of(start, path[:-1] if key_name == "undo" else ()))
        tiles = tiles_after(attempt.progress)
        tile = next((tile for tile in tiles if str(tile) == key_name), 0)
        if tile and (moves := push(tiles, tile)):
            return Tapped(position=progress_of(start, path + moves))
        return Tapped(remark=Phrase("Tap a tile in the gap's row or column."))


def _keys(attempt: Attempt, marked: Collection[int]) -> list[list[Button]]:
    tiles = tiles_after(attempt.progress)
    keys = [
        key(f"👉{tile}" if tile in marked else str(tile or "·"), attempt, str(tile))
        for tile in tiles
    ]
    back = [key(Phrase("↩️ Undo"), attempt, "undo"), key(Phrase("⏮ Reset"), attempt, "reset")]
    return [*in_rows(keys, side_of(tiles)), back]
