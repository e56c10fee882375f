"""A walk-through, a picture at a time. Page, chat and paper all number its steps alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from service.puzzles.drawing import Look
from service.puzzles.hint import Hint
from service.text.phrases import Phrase, Text


@dataclass(frozen=True)
class Frame:
    number: int
    step: Hint
    leads_on: bool = False
    """Whether it only clears the way for the next, as ruling out a candidate does."""
    follows_on: bool = False
    """Whether the one before cleared the way for it."""
    is_crux: bool = False
    singles: tuple["Frame", ...] = ()
    """Those that it folds into one step. They share its number."""
    part: int = 0
    """For one of those, which it is, counted from 1."""
    entry: str = ""
    """And its digit, as a player would type it."""

    @property
    def label(self) -> str:
        return f"{self.number}.{self.part}" if self.part else str(self.number)

    @property
    def is_single(self) -> bool:
        """Ruling candidates out always ends in one."""
        return self.step.single or (self.follows_on and not self.leads_on)

    @property
    def routine(self) -> bool:
        """Whether it can be followed from its words, with no picture of its own."""
        is_alone = not (self.leads_on or self.follows_on or self.is_crux or self.step.needs_picture)
        return is_alone and len(self.step.moves.split()) <= 1

    @property
    def heading(self) -> Text:
        if self.is_crux:
            return Phrase("{number}. The crux: {title}", number=self.label, title=self.step.title)
        return Phrase("{number}. {title}", number=self.label, title=self.step.title)


def frames(hints: Sequence[Hint]) -> list[Frame]:
    """Every step by itself, before any is folded."""
    found: list[Frame] = []
    for hint in hints:
        for index, step in enumerate(hint.each_step, 1):
            found.append(Frame(len(found) + 1, step, index < len(hint.steps), index > 1))
    return found


def scenes(
    every: Sequence[Frame], most: int, fits: Callable[[list[Frame]], bool] = bool
) -> list[list[Frame]]:
    """The frames that share a picture, where there is no room for one each."""
    found: list[list[Frame]] = []
    for frame in every:
        longer = [*found[-1], frame] if found else []
        if 0 < len(longer) <= most and all(each.routine for each in longer) and fits(longer):
            found[-1] = longer
        else:
            found.append([frame])
    return found


def condensed(every: Sequence[list[Frame]], most: int) -> list[list[Frame]]:
    """Fewer scenes: steps towards one digit share a picture too, as far as it stays clear."""
    found: list[list[Frame]] = []
    for scene in every:
        longer = [*found[-1], *scene] if scene[0].follows_on else []
        if 0 < len(longer) <= most and _can_be_told_apart([frame.step for frame in longer]):
            found[-1] = longer
        else:
            found.append(scene)
    return found


def _can_be_told_apart(steps: Sequence[Hint]) -> bool:
    areas = {step.area for step in steps if not set(step.area) <= set(step.pattern)}
    positions = {step.position for step in steps}
    return len(areas) <= 1 and len(positions) == 1 and not any(step.links for step in steps)


def pictured(scene: Sequence[Frame]) -> Hint:
    """One step that stands for them all: the first, with every digit that they place."""
    first = scene[0].step
    if len(scene) > 1 and scene[0].leads_on:
        return _overlaid([frame.step for frame in scene])
    placed = tuple(digit for frame in scene for digit in frame.step.candidates)
    if len(scene) == 1 or not placed:
        return first
    cells = tuple(digit.cell for digit in placed)
    return replace(first, targets=cells, pattern=(), area=(), candidates=placed)


def _overlaid(steps: Sequence[Hint]) -> Hint:
    """The candidates of the first, each with the last part that it plays."""
    marked = (each for step in steps for each in step.candidates if each.look is not Look.CANDIDATE)
    candidates = {(each.cell, each.value): each for each in (*steps[0].candidates, *marked)}
    return replace(
        steps[-1],
        area=tuple({cell for step in steps for cell in step.area}),
        pattern=tuple({cell for step in steps for cell in step.pattern}),
        candidates=tuple(candidates.values()),
        steps=tuple(steps),
    )
