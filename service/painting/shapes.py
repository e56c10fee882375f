"""All that a painter must be able to paint. Lengths are in sixtieths of a cell, and y runs down."""

from collections.abc import Sequence
from dataclasses import dataclass

from service.puzzles.drawing import Look

CELL = 60
Point = tuple[float, float]
Line = Sequence[Point]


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


@dataclass(frozen=True)
class Glyphs:
    look: Look
    texts: Sequence[tuple[Point, str]]
    """Each is centred on its point."""
    size: float
    bold: bool = False


Layer = Squares | Lines | Glyphs


@dataclass(frozen=True)
class Sheet:
    """A square that reaches from (start, start), and its layers from the bottom up."""

    start: float
    size: float
    layers: Sequence[Layer]
