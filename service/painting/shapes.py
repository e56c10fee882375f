"""All that a painter must be able to paint. Lengths are in sixtieths of a cell, and y runs down."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from service.puzzles.drawing import Look

CELL = 60
Point = tuple[float, float]
Line = Sequence[Point]
Segment = tuple[Point, Point]
T = TypeVar("T")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


@dataclass(frozen=True)
class Squares:
    look: Look
    centres: Sequence[Point]
    size: float
    radius: float = 0
    """Of the corners. At half the size, they are discs."""


@dataclass(frozen=True)
class Lines:
    look: Look
    lines: Sequence[Line]
    width: float
    cornered: bool = False
    """Whether they meet end to end, where a painter must leave no notch."""


@dataclass(frozen=True)
class Dashes:
    """Each line runs up or to the left, from the middle of a dash. Half of a period is ink."""

    look: Look
    lines: Sequence[Segment]
    width: float
    period: float


@dataclass(frozen=True)
class Glyphs:
    look: Look
    texts: Sequence[tuple[Point, str]]
    """Each is centred on its point."""
    size: float
    bold: bool = False


Layer = Squares | Lines | Dashes | Glyphs


@dataclass(frozen=True)
class Sheet:
    """A square that reaches from (start, start), and its layers from the bottom up."""

    start: float
    size: float
    layers: Sequence[Layer]


def by_look(items: Iterable[tuple[Look, T]]) -> Iterable[tuple[Look, list[T]]]:
    """What looks alike goes into one layer."""
    grouped = defaultdict(list)
    for look, item in items:
        grouped[look].append(item)
    return grouped.items()
