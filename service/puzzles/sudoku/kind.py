"""Sudoku behind the interface that every kind of puzzle shares."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import lru_cache
from random import Random
from typing import Any

from service.puzzles.drawing import Drawing
from service.puzzles.hint import Hint
from service.puzzles.kind import Judgement, Placement, Puzzle, Refusal, Verdict
from service.puzzles.sudoku import drawing, faults, generator, hints, spotting, wording
from service.puzzles.sudoku.crux import crux
from service.puzzles.sudoku.grid import EMPTY, digits_of, rules_of, with_digit
from service.puzzles.sudoku.in_hand import rest_of
from service.puzzles.sudoku.ladder import TECHNIQUES
from service.puzzles.sudoku.levels import LEVELS
from service.puzzles.sudoku.likeness import likeness
from service.puzzles.sudoku.notes import notes_after
from service.puzzles.sudoku.pencil_work import noted_in, packed, unpacked
from service.puzzles.sudoku.text import is_no_grid, read_answer, read_grid, write_grid
from service.text.phrases import Paragraph, Phrase, Plural, Text

FASTEST_CELL = timedelta(seconds=0.2)


class Sudoku:
    name = "sudoku"
    can_check = True
    levels = LEVELS

    @property
    def facts(self) -> Mapping[str, object]:
        return {"lessons": list(TECHNIQUES)}

    def generate(self, level: str, random: Random) -> Puzzle:
        return generator.generate_daily(level, random)

    def start(self, grid: str) -> str:
        return digits_of(grid)

    def added_rules(self, grid: str) -> Mapping[str, Text]:
        return wording.sentences(rules_of(grid))

    def rules_as_data(self, grid: str) -> dict[str, Any] | None:
        rules = rules_of(grid)
        if not rules.variants:
            return None
        return {
            "regions": list(rules.jigsaw) if rules.jigsaw else None,
            "diagonals": [list(diagonal.cells) for diagonal in rules.extra_units],
            "cages": [{"sum": cage.sum, "cells": list(cage.cells)} for cage in rules.cages],
        }

    def fastest_human(self, puzzle: Puzzle) -> timedelta:
        return digits_of(puzzle.grid).count(EMPTY) * FASTEST_CELL

    def moves_made(self, progress: str) -> None:
        return None

    def headway(self, grid: str, progress: str) -> tuple[int, int]:
        to_fill = digits_of(grid).count(EMPTY)
        return to_fill - progress.count(EMPTY), to_fill

    def as_text(self, grid: str, progress: str) -> str:
        return write_grid(grid, progress)

    def draw(self, grid: str, progress: str) -> Drawing:
        return drawing.draw(grid, progress)

    def draw_step(self, grid: str, step: Hint) -> Drawing:
        return drawing.draw_step(grid, step)

    def draw_hint(self, grid: str, progress: str, hint: Hint) -> Drawing:
        return drawing.draw(grid, progress, hint=hint)

    def solved(self, grid: str, solution: str) -> Hint:
        return hints.solved(solution)

    def gives_away(self, puzzle: Puzzle, text: str) -> bool:
        return spotting.gives_away(puzzle, text)

    def likeness(self, puzzle: Puzzle, answer: str) -> float | None:
        digits = _digits_in(answer)
        return None if digits is None else likeness(puzzle, digits)

    def judge(
        self, puzzle: Puzzle, progress: str, answer: str, going_on: bool = False
    ) -> Judgement:
        is_solution = answer == puzzle.solution
        digits, read_as = (
            (answer, None) if is_solution else read_answer(answer, puzzle.grid, progress)
        )
        faults.refuse_changed_clues(puzzle.grid, digits)
        if digits == puzzle.solution:
            return Judgement(Verdict.SOLVED, digits, Phrase("Solved!"))
        if empty := digits.count(EMPTY):
            verdict = Verdict.INCOMPLETE
            news: list[Text] = [
                Plural("Saved. {count} cell to go.", "Saved. {count} cells to go.", empty)
            ]
        else:
            verdict, news = Verdict.WRONG, [Phrase("Not quite, but your grid is saved.")]
        if read_as:
            news.insert(0, Phrase("Read as: {entries}.", entries=read_as))
        rules = rules_of(puzzle.grid)
        if clashing := rules.clashes(digits):
            news += faults.broken_rules(rules, digits)
        return Judgement(verdict, digits, Paragraph(news), clashing)

    def place(self, puzzle: Puzzle, progress: str, cell: int, digit: int) -> Placement:
        rules = rules_of(puzzle.grid)
        if cell not in rules.cells:
            raise Refusal(Phrase("The cells are numbered from 0 to {last}.", last=rules.cells[-1]))
        if not 1 <= digit <= rules.side:
            raise Refusal(Phrase("This grid takes the digits 1 to {last}.", last=rules.side))
        if progress[cell] != EMPTY:
            raise Refusal(Phrase("That cell is filled. Choose an empty one."))
        if str(digit) != puzzle.solution[cell]:
            return Placement(progress, right=False)
        after = with_digit(progress, cell, str(digit))
        units = (unit.cells for unit in rules.units if cell in unit.cells)
        completes = any(all(after[each] != EMPTY for each in cells) for cells in units)
        return Placement(after, right=True, completes=completes)

    def notes_after(self, grid: str, notes: str, before: str, after: str) -> str:
        return notes_after(grid, notes, before, after)

    def check(self, puzzle: Puzzle, progress: str) -> Hint:
        return hints.check(puzzle.grid, puzzle.solution, progress)

    def noted(self, grid: str, progress: str, notes: str) -> str:
        return packed(noted_in(notes, grid, progress))

    def hint(self, puzzle: Puzzle, progress: str, noted: str = "") -> Hint:
        return hints.hint(puzzle.grid, puzzle.solution, progress, unpacked(noted))

    def rest_of(self, puzzle: Puzzle, hint: Hint, progress: str, noted: str = "") -> Hint | None:
        return rest_of(puzzle.grid, puzzle.solution, hint, progress, unpacked(noted))

    def crux(self, puzzle: Puzzle) -> Hint:
        return crux(puzzle)

    def name_of(self, grid: str, cell: int) -> str:
        return rules_of(grid).name_of(cell)

    def walkthrough(self, puzzle: Puzzle) -> Sequence[Hint]:
        return hints.steps_to(puzzle.grid, puzzle.solution)


@lru_cache(maxsize=16)  # One answer is held against each of a player's recent puzzles.
def _digits_in(answer: str) -> str | None:
    try:
        digits = read_grid(answer)
    except Refusal:
        return None
    return None if is_no_grid(answer) else digits
