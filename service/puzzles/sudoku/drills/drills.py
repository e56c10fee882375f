"""Sudoku's drills behind the interface that the club knows."""

from collections.abc import Mapping
from dataclasses import replace

from service.puzzles.drawing import Drawing
from service.puzzles.drills import Dealt, Exercise, Finding, Topic
from service.puzzles.hint import Depth, Hint
from service.puzzles.kind import Puzzle, Refusal
from service.puzzles.sudoku import drawing
from service.puzzles.sudoku.bits import bits
from service.puzzles.sudoku.cover import clues_of
from service.puzzles.sudoku.drills import judging, naming, reading, symmetry
from service.puzzles.sudoku.drills.bank import Sample, notes_of, samples
from service.puzzles.sudoku.drills.instances import instances
from service.puzzles.sudoku.grader import level_of
from service.puzzles.sudoku.grid import digits_of, rules_of
from service.puzzles.sudoku.hints import hint_for_step
from service.puzzles.sudoku.ladder import CLASSIC_LADDER, TECHNIQUES, VARIANT_LADDER
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.stepping import next_step
from service.puzzles.sudoku.techniques.step import Step, Technique
from service.text.phrases import Phrase

STRIDE = 1_000_000_000_039
"""A prime, so its multiples run through every symmetry, and large, so neighbours look unalike."""


def _topic(technique: Technique) -> Topic:
    task = (
        Phrase("Find a digit that this technique places.")
        if technique.gives_a_digit
        else Phrase("Find a candidate that this technique removes.")
    )
    return Topic(technique.slug, technique.title, technique.gives_a_digit, task)


class SudokuDrills:
    topics: Mapping[str, Topic] = {
        each.slug: _topic(each) for each in CLASSIC_LADDER + VARIANT_LADDER
    }

    def topic_named(self, typed: str) -> Topic:
        return self.topics.get(typed) or self.topics[naming.slug_named(typed)]

    def variety(self, slug: str) -> int:
        bank = samples()[slug]
        return len(bank) * min(symmetry.count(rules_of(each.grid)) for each in bank)

    def deal(self, slug: str, number: int) -> Dealt | None:
        """It goes through the bank, and each time round takes another symmetry of each position."""
        bank = samples()[slug]
        lap, index = divmod(number, len(bank))
        sample = symmetry.varied(bank[index], (lap + index) * STRIDE)
        position = sample.position()
        # A finder that breaks a tie by the order of cells may see a mirror image differently.
        step = next_step(position)
        if step is None or step.technique.slug != slug:
            return None
        level = level_of(sample.grid, step.rating)
        puzzle = Puzzle(level, sample.grid, sample.solution, step.rating, (slug,))
        solutions = frozenset({sample.solution, bank[index].solution})
        return Dealt(Exercise(puzzle, notes_of(position)), solutions)

    def read(self, exercise: Exercise, answer: str) -> str:
        places = _technique(exercise).gives_a_digit
        # Where a removal is asked for, a digit that does not belong was hardly meant to be placed.
        removable = 0 if places else ~bits(clues_of(exercise.puzzle.solution))
        marked = reading.read(answer, removable)
        if places and not marked.places:
            raise Refusal(Phrase("This technique places a digit. Write it as r3c5 7."))
        return str(marked)

    def judge(self, exercise: Exercise, answer: str) -> Finding:
        case = (_technique(exercise), _position(exercise), exercise.puzzle.solution)
        return judging.judge(*case, reading.marked_by(answer))

    def step(self, exercise: Exercise) -> Hint:
        technique, position = _technique(exercise), _position(exercise)
        step = Step(position, technique, next(instances(technique, position)))
        return hint_for_step(step, position.marks)

    def draw(self, exercise: Exercise, hint: Hint | None = None) -> Drawing:
        grid = exercise.puzzle.grid
        if hint and hint.depth is Depth.STEP:
            return drawing.draw_step(grid, hint)
        # A nudge leaves all the candidates standing, since the player has yet to choose.
        shaded = hint and replace(hint, candidates=(), links=())
        return drawing.draw(grid, digits_of(grid), notes=exercise.notes.split(","), hint=shaded)


def _technique(exercise: Exercise) -> Technique:
    return TECHNIQUES[exercise.puzzle.techniques[0]]


def _position(exercise: Exercise) -> Position:
    return Sample(exercise.puzzle.grid, exercise.puzzle.solution, exercise.notes).position()
