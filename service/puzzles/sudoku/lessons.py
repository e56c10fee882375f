"""The shortest line of reasoning from a player's digits to the next one.

A lesson starts from the digits and what the player's notes rule out, and ends in a placement.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from service.puzzles.sudoku.bits import Candidate, Marks
from service.puzzles.sudoku.grader import HIGHEST_RATING, solving_path
from service.puzzles.sudoku.ladder import ladder_for
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.stepping import next_step
from service.puzzles.sudoku.techniques.arguing import joined, pared, retold
from service.puzzles.sudoku.techniques.step import Step
from service.text.phrases import Paragraph, Phrase


@dataclass(frozen=True)
class Lesson:
    eliminations: tuple[Step, ...]
    """Each removes something that a later one, or the placement, relies on."""
    placement: Step
    placed: Candidate
    ruled_out: Marks = 0
    """By the player's notes, beyond what the digits rule out."""

    @cached_property
    def start(self) -> Position:
        """As the player sees it. A step's own position also lacks what untold steps removed."""
        before = self.placement.before
        return Position.on(before.board, before.digits).remove(self.ruled_out)

    @property
    def needs_the_notes(self) -> bool:
        return any(step.deduction.relies_on & self.ruled_out for step in self.steps)

    @property
    def steps(self) -> tuple[Step, ...]:
        return (*self.eliminations, self.placement)

    @property
    def hardest(self) -> Step:
        return max(self.steps, key=lambda step: step.rating)


def lesson(grid: str, progress: str, ruled_out: Marks = 0) -> Lesson | None:
    """For correct, unfinished progress and notes. None only if the puzzle is beyond the ladder."""
    position, eliminations = Position.of(grid, progress), list[Step]()
    ruled_out &= position.marks
    position = position.remove(ruled_out)
    while step := next_step(position, HIGHEST_RATING) or recalled_step(grid, position):
        if step.deduction.places is not None:
            simplest = min(lessons_ending(position, eliminations), key=effort)
            return as_told(replace(simplest, ruled_out=ruled_out))
        eliminations.append(step)
        position = step.after
    return None


def recalled_step(grid: str, position: Position) -> Step | None:
    """The first step of the puzzle's own path that still removes something.

    A correct entry can fill a cell of a uniqueness pattern, and so hide the only way forward.
    What the pattern ruled out is false all the same.
    """
    for step in solving_path(grid) or ():
        if removes := step.deduction.removes & position.marks:
            reason = Paragraph(
                [Phrase("Think back to when fewer cells were filled."), step.deduction.reason]
            )
            deduction = replace(step.deduction, reason=reason, removes=removes)
            return Step(position, step.technique, deduction, recalled=step.before)
    return None


def lessons_ending(position: Position, eliminations: Sequence[Step]) -> Iterator[Lesson]:
    """A lesson for each digit that can be placed in the position."""
    for technique in ladder_for(position.board.rules):
        for found in technique.find(position) if technique.gives_a_digit else ():
            if found.places is not None:
                placement = Step(position, technique, found)
                yield Lesson(needed(eliminations, placement), placement, found.places)


def needed(eliminations: Sequence[Step], placement: Step) -> tuple[Step, ...]:
    kept: list[Step] = []
    relied_on = placement.deduction.relies_on
    earlier = list(eliminations)
    while earlier:
        step = earlier.pop()
        if removes := step.deduction.removes & relied_on:
            step = replace(step, deduction=replace(step.deduction, removes=removes))
            if kept and (both := joined(step.before, step.deduction, kept[-1].deduction)):
                step = Step(step.before, kept.pop().technique, both)
            untold = (each.deduction.removes & ~relied_on for each in reversed(earlier))
            kept.append(replace(step, deduction=pared(step.before, step.deduction, untold)))
            relied_on |= kept[-1].deduction.relies_on
    return tuple(reversed(kept))


def as_told(lesson: Lesson) -> Lesson:
    """Each step in the words that fit what the ones before it have left."""
    if not lesson.eliminations:
        return lesson
    position, told = lesson.start, []
    for step in lesson.eliminations:
        told.append(replace(step, deduction=retold(position, step.deduction)))
        position = position.remove(told[-1].deduction.removes)
    return replace(lesson, eliminations=tuple(told))


def effort(lesson: Lesson) -> tuple[float, int, float]:
    return lesson.hardest.rating, len(lesson.eliminations), lesson.placement.rating
