"""What a variant adds to the rules of Sudoku."""

from typing import Self

from pydantic import BaseModel, Field

from service.puzzles.kind import Kind
from service.puzzles.sudoku.grid import rules_of


class Cage(BaseModel):
    sum: int | None = Field(description="Null where only no digit may repeat.")
    cells: list[int]


class Rules(BaseModel):
    """A cell is its index in the grid, row by row from 0."""

    regions: list[int] | None = Field(description="Each cell's, from 0. Null for the usual boxes.")
    diagonals: list[list[int]] = Field(description="The cells of each that holds every digit once.")
    cages: list[Cage]

    @classmethod
    def of(cls, kind: Kind, grid: str) -> Self | None:
        if not kind.added_rules(grid):
            return None
        rules = rules_of(grid)
        return cls(
            regions=list(rules.jigsaw) if rules.jigsaw else None,
            diagonals=[list(diagonal.cells) for diagonal in rules.extra_units],
            cages=[Cage(sum=cage.sum, cells=list(cage.cells)) for cage in rules.cages],
        )


def grid_fields(kind: Kind, grid: str) -> dict[str, object]:
    """The stored grid as the API has it: `grid`, a character a cell, and `rules`."""
    return {"grid": kind.start(grid), "rules": Rules.of(kind, grid)}
