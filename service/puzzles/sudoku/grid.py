"""The vocabulary of Sudoku: shapes, cells, units and peers.

A grid is a string of one character a cell, row by row: a digit, or `.` where the cell is empty.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

EMPTY = "."


@dataclass(frozen=True)
class Unit:
    """A row, column or box: cells that hold each digit once."""

    kind: Literal["row", "column", "box"]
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
        return self._units("row")

    @cached_property
    def columns(self) -> tuple[Unit, ...]:
        return self._units("column")

    @cached_property
    def boxes(self) -> tuple[Unit, ...]:
        return self._units("box")

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        return self.boxes + self.rows + self.columns

    @cached_property
    def peers(self) -> tuple[frozenset[int], ...]:
        """For each cell, the other cells that share a unit with it."""
        return tuple(
            frozenset(peer for unit in self.units if cell in unit.cells for peer in unit.cells)
            - {cell}
            for cell in self.cells
        )

    def _units(self, kind: Literal["row", "column", "box"]) -> tuple[Unit, ...]:
        index_of = {"row": self.row_of, "column": self.column_of, "box": self.box_of}[kind]
        return tuple(
            Unit(kind, index + 1, tuple(cell for cell in self.cells if index_of(cell) == index))
            for index in range(self.side)
        )


CLASSIC = Shape(box_height=3, box_width=3)
MINI = Shape(box_height=2, box_width=3)
SHAPES = (CLASSIC, MINI)
SHAPE_OF_SIDE = {shape.side: shape for shape in SHAPES}


def shape_of(grid: str) -> Shape:
    return {len(shape.cells): shape for shape in SHAPES}[len(grid)]


def is_solved(grid: str, shape: Shape) -> bool:
    return len(grid) == len(shape.cells) and set(grid) == set(shape.digits) and not clashes(grid)


def clashes(grid: str) -> tuple[int, ...]:
    """The cells whose digit stands again in their row, column or box."""
    peers = shape_of(grid).peers
    return tuple(
        cell
        for cell, digit in enumerate(grid)
        if digit != EMPTY and any(grid[peer] == digit for peer in peers[cell])
    )
