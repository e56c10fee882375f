"""What a puzzle asks of its digits: which cells hold each one once, and what some add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from service.puzzles.sudoku.shape import Shape, Unit

EMPTY = "."


class Variant(StrEnum):
    KILLER = "killer"
    JIGSAW = "jigsaw"
    DIAGONAL = "diagonal"


class Diagonal(StrEnum):
    """As it runs from left to right."""

    FALLING = "falling"
    RISING = "rising"


class Cage(NamedTuple):
    """Cells in which no digit repeats."""

    cells: tuple[int, ...]
    """Lowest first. The sum is written in the first."""
    sum: int | None


@dataclass(frozen=True)
class Rules(Shape):
    """Equal puzzles must have equal rules, so each field has just one order."""

    jigsaw: tuple[int, ...] | None = None
    """The region of each cell, where those are not the boxes: see `in_order`."""
    diagonals: tuple[Diagonal, ...] = ()
    """Sorted."""
    cages: tuple[Cage, ...] = ()
    """Sorted. No two share a cell, and they need not cover the grid."""

    @cached_property
    def variants(self) -> tuple[Variant, ...]:
        """None for a classic. A setter may mix them, and then the first decides the level."""
        parts = (self.cages, self.jigsaw, self.diagonals)
        return tuple(variant for variant, part in zip(Variant, parts, strict=True) if part)

    @cached_property
    def regions(self) -> tuple[Unit, ...]:
        """The boxes, or the pieces of a jigsaw."""
        return self._parted("region", self.jigsaw.__getitem__) if self.jigsaw else self.boxes

    @cached_property
    def extra_units(self) -> tuple[Unit, ...]:
        """The diagonals."""
        side = self.side
        units = {
            Diagonal.FALLING: Unit("diagonal", 1, tuple(self.cells[:: side + 1])),
            Diagonal.RISING: Unit("diagonal", 2, tuple(self.cells[side - 1 : -1 : side - 1])),
        }
        return tuple(units[each] for each in self.diagonals)

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        """A region that is a whole row or column counts once."""
        every = self.regions + self.rows + self.columns + self.extra_units
        return tuple({unit.cells: unit for unit in every}.values())

    @cached_property
    def peers(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the others that cannot have its digit."""
        seen: list[set[int]] = [set() for _ in self.cells]
        for cells in [unit.cells for unit in self.units] + [cage.cells for cage in self.cages]:
            for cell in cells:
                seen[cell].update(cells)
        return tuple(tuple(cells - {cell}) for cell, cells in enumerate(seen))

    def clashes(self, digits: str) -> tuple[int, ...]:
        """The cells that break a rule: by a digit that repeats, or by a sum."""
        wrong_sums = (cell for cage in self.broken_cages(digits) for cell in cage.cells)
        found = {*self.repeats(digits), *wrong_sums}
        return tuple(cell for cell in sorted(found) if digits[cell] != EMPTY)

    def repeats(self, digits: str) -> tuple[int, ...]:
        """The cells whose digit stands again in one of their units, or in their cage."""
        return tuple(
            cell
            for cell, (digit, peers) in enumerate(zip(digits, self.peers, strict=True))
            if digit != EMPTY and any(digits[peer] == digit for peer in peers)
        )

    def broken_cages(self, digits: str) -> tuple[Cage, ...]:
        """Those that are full with another sum, or have reached theirs before they are full."""
        return tuple(cage for cage in self.cages if _is_broken(cage, digits))


def in_order(regions: Sequence[int]) -> tuple[int, ...]:
    """The same regions, numbered from 0 as a reader meets them."""
    numbers = {region: number for number, region in enumerate(dict.fromkeys(regions))}
    return tuple(numbers[region] for region in regions)


def _is_broken(cage: Cage, digits: str) -> bool:
    if cage.sum is None:
        return False
    held = [int(digits[cell]) for cell in cage.cells if digits[cell] != EMPTY]
    return sum(held) != cage.sum if len(held) == len(cage.cells) else sum(held) >= cage.sum
