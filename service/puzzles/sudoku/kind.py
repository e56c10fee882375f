"""Sudoku behind the interface that every kind of puzzle shares."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import lru_cache
from random import Random

from service.puzzles.drawing import Drawing
from service.puzzles.kind import Hint, Judgement, Placement, Puzzle, Refusal, Verdict
from service.puzzles.sudoku import drawing, generator, hints, spotting, wording
from service.puzzles.sudoku.grid import EMPTY, digits_of, rules_of
from service.puzzles.sudoku.levels import LEVELS
from service.puzzles.sudoku.notes import notes_after
from service.puzzles.sudoku.text import is_no_grid, read_answer, read_grid, write_grid
from service.text.phrases import Listing, Paragraph, Phrase, Plural, Text

FASTEST_CELL = timedelta(seconds=0.2)
MOST_CELLS_NAMED = 12


class Sudoku:
    name = "sudoku"
    can_check = True
    levels = LEVELS

    def generate(self, level: str, random: Random) -> Puzzle:
        return generator.generate_daily(level, random)

    def start(self, grid: str) -> str:
        return digits_of(grid)

    def added_rules(self, grid: str) -> Mapping[str, Text]:
        return wording.sentences(rules_of(grid))

    def fastest_human(self, puzzle: Puzzle) -> timedelta:
        return digits_of(puzzle.grid).count(EMPTY) * FASTEST_CELL

    def moves_made(self, progress: str) -> None:
        return None

    def headway(self, grid: str, progress: str) -> tuple[int, int]:
        to_fill = digits_of(grid).count(EMPTY)
        return to_fill - progress.count(EMPTY), to_fill

    def as_text(self, grid: str, progress: str) -> str:
        return write_grid(progress)

    def draw(self, grid: str, progress: str) -> Drawing:
        return drawing.draw(grid, progress)

    def draw_step(self, grid: str, step: Hint) -> Drawing:
        return drawing.draw_step(grid, step)

    def solved(self, grid: str, solution: str) -> Hint:
        return hints.solved(solution)

    def gives_away(self, puzzle: Puzzle, text: str) -> bool:
        return spotting.gives_away(puzzle, text)

    def likeness(self, puzzle: Puzzle, answer: str) -> float | None:
        grid = _grid_in(answer)
        if grid is None:
            return None
        if len(grid) != len(puzzle.solution):
            return 0
        if not (clues := len(digits_of(puzzle.grid).replace(EMPTY, ""))):
            return 1 if grid == puzzle.solution else None
        return 1 - len(_changed_clues(puzzle, grid)) / clues

    def judge(
        self, puzzle: Puzzle, progress: str, answer: str, going_on: bool = False
    ) -> Judgement:
        is_solution = answer == puzzle.solution
        grid, read_as = (
            (answer, None) if is_solution else read_answer(answer, digits_of(puzzle.grid), progress)
        )
        if changed := _changed_clues(puzzle, grid):
            raise Refusal(_about_changed_clues(puzzle, grid, changed))
        if grid == puzzle.solution:
            return Judgement(Verdict.SOLVED, grid, Phrase("Solved!"))
        clashing = rules_of(puzzle.grid).clashes(grid)
        if empty := grid.count(EMPTY):
            verdict = Verdict.INCOMPLETE
            news: list[Text] = [
                Plural("Saved. {count} cell to go.", "Saved. {count} cells to go.", empty)
            ]
        else:
            verdict, news = Verdict.WRONG, [Phrase("Not quite, but your grid is saved.")]
        if read_as:
            news.insert(0, Phrase("Read as: {entries}.", entries=read_as))
        if clashing:
            news.append(Phrase("These cells clash: {cells}.", cells=_names(grid, clashing)))
        return Judgement(verdict, grid, Paragraph(news), clashing)

    def place(self, puzzle: Puzzle, progress: str, cell: int, digit: int) -> Placement:
        shape = rules_of(puzzle.grid)
        if cell not in shape.cells:
            raise Refusal(Phrase("The cells are numbered from 0 to {last}.", last=shape.cells[-1]))
        if not 1 <= digit <= shape.side:
            raise Refusal(Phrase("This grid takes the digits 1 to {last}.", last=shape.side))
        if progress[cell] != EMPTY:
            raise Refusal(Phrase("That cell is filled. Choose an empty one."))
        if str(digit) != puzzle.solution[cell]:
            return Placement(progress, right=False)
        grid = f"{progress[:cell]}{digit}{progress[cell + 1 :]}"
        units = (unit.cells for unit in shape.units if cell in unit.cells)
        completes = any(all(grid[each] != EMPTY for each in cells) for cells in units)
        return Placement(grid, right=True, completes=completes)

    def notes_after(self, grid: str, notes: str, before: str, after: str) -> str:
        return notes_after(grid, notes, before, after)

    def check(self, puzzle: Puzzle, progress: str) -> Hint:
        return hints.check(puzzle.grid, puzzle.solution, progress)

    def hint(self, puzzle: Puzzle, progress: str) -> Hint:
        return hints.hint(puzzle.grid, puzzle.solution, progress)

    def rest_of(self, puzzle: Puzzle, hint: Hint, progress: str) -> Hint | None:
        return hints.rest_of(puzzle.grid, puzzle.solution, hint, progress)

    def walkthrough(self, puzzle: Puzzle) -> Sequence[Hint]:
        return hints.steps_to(puzzle.grid, puzzle.solution)


@lru_cache(maxsize=16)  # One answer is held against each of a player's recent puzzles.
def _grid_in(answer: str) -> str | None:
    try:
        grid = read_grid(answer)
    except Refusal:
        return None
    return None if is_no_grid(answer) else grid


def _changed_clues(puzzle: Puzzle, grid: str) -> list[int]:
    return [
        cell for cell, clue in enumerate(digits_of(puzzle.grid)) if clue not in (EMPTY, grid[cell])
    ]


def _about_changed_clues(puzzle: Puzzle, grid: str, changed: Sequence[int]) -> Text:
    first, *others = changed
    cell, clue, digit = rules_of(grid).name_of(first), puzzle.grid[first], grid[first]
    news: list[Text] = [
        Phrase("{cell} is the clue {clue}, but you left it empty.", cell=cell, clue=clue)
        if digit == EMPTY
        else Phrase(
            "{cell} is the clue {clue}, but you put {digit} there.",
            cell=cell,
            clue=clue,
            digit=digit,
        )
    ]
    if others:
        news.append(Phrase("Other clues are changed too: {cells}.", cells=_names(grid, others)))
    return Paragraph(news)


def _names(grid: str, cells: Sequence[int]) -> Text:
    names: list[object] = [rules_of(grid).name_of(cell) for cell in cells[:MOST_CELLS_NAMED]]
    if more := len(cells[MOST_CELLS_NAMED:]):
        names.append(Phrase("{count} more", count=more))
    return Listing(names)
