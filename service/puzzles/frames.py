"""A walk-through, a picture at a time. Page, chat and paper all number its steps alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from service.puzzles.kind import Hint
from service.text.phrases import Phrase, Text


@dataclass(frozen=True)
class Frame:
    number: int
    step: Hint
    leads_on: bool
    """Whether it only clears the way for the next, as ruling out a candidate does."""
    follows_on: bool
    """Whether the one before cleared the way for it."""

    @property
    def routine(self) -> bool:
        """Whether it can be followed from its words, with no picture of its own."""
        return not (self.leads_on or self.follows_on) and len(self.step.moves.split()) <= 1

    @property
    def heading(self) -> Text:
        return Phrase("{number}. {title}", number=self.number, title=self.step.title)


def frames(hints: Sequence[Hint]) -> list[Frame]:
    found: list[Frame] = []
    for hint in hints:
        for index, step in enumerate(hint.steps or [hint], 1):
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


def pictured(scene: Sequence[Frame]) -> Hint:
    """One step that stands for them all: the first, with every digit that they place."""
    first = scene[0].step
    placed = tuple(digit for frame in scene for digit in frame.step.candidates)
    if len(scene) == 1 or not placed:
        return first
    cells = tuple(digit.cell for digit in placed)
    return replace(first, targets=cells, pattern=(), area=(), candidates=placed)
