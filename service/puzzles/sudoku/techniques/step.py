"""What a technique is, and what it finds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from service.puzzles.sudoku.bits import Candidate, Cells, Marks
from service.puzzles.sudoku.cages.sums import Choices
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.rules import Variant
from service.text.phrases import Text


class Family(StrEnum):
    SINGLES = "singles"
    INTERSECTIONS = "intersections"
    SUBSETS = "subsets"
    FISH = "fish"
    WINGS = "wings"
    UNIQUENESS = "uniqueness"
    CHAINS = "chains"
    CAGES = "cages"
    SUMS = "sums"
    REGIONS = "regions"


class Claim(NamedTuple):
    """That a digit is in a cell, or in one of a few."""

    cells: Cells
    digit: int


class Inference(NamedTuple):
    cause: Claim
    effect: Claim
    strong: bool
    """If strong, a false cause makes the effect true. If weak, a true cause makes it false."""


class Argument(NamedTuple):
    """Reasoning that can be tried on other candidates: see `arguing`."""

    refutes: Callable[[Choices], Marks]
    tell: Callable[[Choices, Marks], Text]
    """The reason for some of what it refutes."""


@dataclass(frozen=True)
class Deduction:
    """A pattern in a position, and what follows from it: a digit placed or candidates removed."""

    reason: Text
    cells: Cells
    """The cells of the pattern."""
    units: tuple[Cells, ...]
    """The units in which to look for it."""
    relies_on: Marks
    """The candidates that must be gone for the reason to hold."""
    places: Candidate | None = None
    removes: Marks = 0
    surcharge: float = 0.0
    """What a larger or longer instance adds to the rating of its technique."""
    uses: Marks = 0
    """The candidates that the reason speaks of, as far as they are still there."""
    inferences: tuple[Inference, ...] = ()
    argument: Argument | None = None


Finder = Callable[[Position], Iterator[Deduction]]


@dataclass(frozen=True)
class Technique:
    slug: str
    title: Text
    rating: float
    """That of its simplest instance, on Sudoku Explainer's scale."""
    family: Family
    find: Finder = field(repr=False)
    """Yields the instances that make progress in a position, simplest first."""
    only_in: tuple[Variant, ...] = ()
    """The variants that it is for, unless it is for every Sudoku."""
    places: bool = False
    """Whether it places a digit though it is no single."""

    @property
    def gives_a_digit(self) -> bool:
        return self.places or self.family is Family.SINGLES

    @property
    def is_single(self) -> bool:
        """The last cell of a cage is as plain as the last of a row."""
        return self.family is Family.SINGLES or (self.family is Family.CAGES and self.places)


@dataclass(frozen=True)
class Step:
    before: Position
    technique: Technique
    deduction: Deduction
    recalled: Position | None = None
    """The earlier position that shows the pattern, if an entry has hidden it since."""

    @property
    def rating(self) -> float:
        return round(self.technique.rating + self.deduction.surcharge, 1)

    @property
    def after(self) -> Position:
        if self.deduction.places is None:
            return self.before.remove(self.deduction.removes)
        return self.before.place(self.deduction.places)
