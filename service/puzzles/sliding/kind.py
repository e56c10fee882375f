"""The sliding puzzle behind the interface that every kind of puzzle shares."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from random import Random

from service.puzzles.drawing import Drawing
from service.puzzles.hint import Hint
from service.puzzles.kind import Judgement, Puzzle, Verdict
from service.puzzles.sliding import drawing, generator, hints, spoiling, spotting
from service.puzzles.sliding.board import (
    MAX_MOVES,
    home,
    numbers,
    path_of,
    progress_of,
    tiles_after,
)
from service.puzzles.sliding.levels import LEVELS
from service.puzzles.sliding.replay import Outcome, replay
from service.puzzles.sliding.text import write_board
from service.text.phrases import Paragraph, Phrase, Plural, Text

FASTEST_MOVE = timedelta(seconds=0.05)


class Sliding:
    name = "sliding"
    can_check = False
    levels = LEVELS

    @property
    def facts(self) -> dict[str, object]:
        return {"mostMoves": MAX_MOVES}

    def generate(self, level: str, random: Random) -> Puzzle:
        return generator.generate(level, random)

    def start(self, grid: str) -> str:
        return grid

    def added_rules(self, grid: str) -> dict[str, Text]:
        return {}

    def rules_as_data(self, grid: str) -> None:
        return None

    def fastest_human(self, puzzle: Puzzle) -> timedelta:
        return len(numbers(puzzle.solution)) * FASTEST_MOVE

    def moves_made(self, progress: str) -> int:
        return len(path_of(progress))

    def headway(self, grid: str, progress: str) -> tuple[int, int]:
        tiles = tiles_after(progress)
        return sum(home(tile) == cell for cell, tile in enumerate(tiles)), len(tiles) - 1

    def as_text(self, grid: str, progress: str) -> str:
        return write_board(tiles_after(progress))

    def likeness(self, puzzle: Puzzle, answer: str) -> float | None:
        return 1.0 if spotting.shows(numbers(puzzle.grid), answer) else None

    def gives_away(self, puzzle: Puzzle, text: str) -> bool:
        return spoiling.gives_away(puzzle, text)

    def judge(
        self, puzzle: Puzzle, progress: str, answer: str, going_on: bool = False
    ) -> Judgement:
        start = numbers(puzzle.grid)
        outcome = replay(start, path_of(progress) if going_on else (), answer)
        verdict = Verdict.SOLVED if outcome.solved else Verdict.INCOMPLETE
        return Judgement(verdict, progress_of(start, outcome.path), _news(outcome, puzzle.par))

    def notes_after(self, grid: str, notes: str, before: str, after: str) -> str:
        return notes

    def check(self, puzzle: Puzzle, progress: str) -> Hint:
        text = Phrase("No move is a mistake: the board can always be solved.")
        return Hint("check", Phrase("No mistakes"), text, progress, targets=())

    def noted(self, grid: str, progress: str, notes: str) -> str:
        return ""

    def hint(self, puzzle: Puzzle, progress: str, noted: str = "") -> Hint:
        return hints.hint(puzzle, progress)

    def rest_of(self, puzzle: Puzzle, hint: Hint, progress: str, noted: str = "") -> Hint | None:
        return hints.rest_of(hint, progress)

    def walkthrough(self, puzzle: Puzzle) -> Sequence[Hint]:
        return hints.walkthrough(puzzle)

    def solved(self, grid: str, solution: str) -> Hint:
        return hints.solved(grid, solution)

    def draw(self, grid: str, progress: str) -> Drawing:
        return drawing.draw(progress)

    def draw_step(self, grid: str, step: Hint) -> Drawing:
        return drawing.draw_step(step)

    def draw_hint(self, grid: str, progress: str, hint: Hint) -> Drawing:
        return drawing.draw_step(replace(hint, position=progress))


def _news(outcome: Outcome, par: int | None) -> Text:
    moves = len(outcome.path)
    news: list[Text] = [
        Plural("Solved in {count} move!", "Solved in {count} moves!", moves)
        if outcome.solved
        else Plural("Saved. {count} move so far.", "Saved. {count} moves so far.", moves)
    ]
    if outcome.solved and moves == par:
        news.append(Phrase("That is par: there is no shorter way."))
    elif par is not None:
        news.append(Phrase("Par is {par}.", par=par))
    if outcome.spare:
        news.append(
            Plural(
                "{count} move after the board was solved is ignored.",
                "{count} moves after the board was solved are ignored.",
                outcome.spare,
            )
        )
    return Paragraph([*news, *outcome.remarks])
