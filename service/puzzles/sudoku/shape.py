"""The size of a Sudoku: its cells, digits, rows and columns, whatever its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

UnitKind = Literal["row", "column", "box", "region", "diagonal"]


@dataclass(frozen=True)
class Unit:
    """Cells that hold each digit once."""

    kind: UnitKind
    number: int
    cells: tuple[int, ...]


@dataclass(frozen=True)
class Shape:
    box_height: int
    box_width: int

    @cached_property
    def side(self) -> int:
        return self.box_height * self.box_width

    @cached_property
    def cells(self) -> range:
        return range(self.side**2)

    @cached_property
    def digits(self) -> str:
        return "123456789"[: self.side]

    def row_of(self, cell: int) -> int:
        return cell // self.side

    def column_of(self, cell: int) -> int:
        return cell % self.side

    def box_of(self, cell: int) -> int:
        band, stack = self.row_of(cell) // self.box_height, self.column_of(cell) // self.box_width
        return band * self.box_height + stack

    def name_of(self, cell: int) -> str:
        return f"r{self.row_of(cell) + 1}c{self.column_of(cell) + 1}"

    @cached_property
    def rows(self) -> tuple[Unit, ...]:
        return _lines("row", self.side)

    @cached_property
    def columns(self) -> tuple[Unit, ...]:
        return _lines("column", self.side)

    @cached_property
    def boxes(self) -> tuple[Unit, ...]:
        """In a jigsaw they are no units, but still a way to point at a part of the grid."""
        return self._parted("box", self.box_of)

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, those that share an edge with it."""
        return _neighbours(self.side)

    def _parted(self, kind: UnitKind, index_of: Callable[[int], int]) -> tuple[Unit, ...]:
        parts: list[list[int]] = [[] for _ in range(self.side)]
        for cell in self.cells:
            parts[index_of(cell)].append(cell)
        return tuple(Unit(kind, number, tuple(cells)) for number, cells in enumerate(parts, 1))


@cache
def _lines(kind: Literal["row", "column"], side: int) -> tuple[Unit, ...]:
    along, across = (1, side) if kind == "row" else (side, 1)
    return tuple(
        Unit(kind, index + 1, tuple(index * across + step * along for step in range(side)))
        for index in range(side)
    )


@cache
def _neighbours(side: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(
            side * (row + down) + column + right
            for down, right in ((-1, 0), (0, -1), (0, 1), (1, 0))
            if 0 <= row + down < side and 0 <= column + right < side
        )
        for row in range(side)
        for column in range(side)
    )
