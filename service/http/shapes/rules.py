"""What a variant adds to the rules of Sudoku."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, Field

from service.puzzles.catalogue import grid_as_data
from service.puzzles.kind import Kind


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
        rules = grid_as_data(kind, grid)["rules"]
        return cls(**rules) if rules else None


RulesIfAny = Annotated[Rules | None, Field(description="Null unless it is a variant of Sudoku.")]
RulesText = Annotated[str, Field(description="The setter's own words, as plain text. Often empty.")]


def grid_fields(kind: Kind, grid: str) -> dict[str, Any]:
    """The stored grid as the API has it: `grid`, a character a cell, and `rules`."""
    return {"grid": kind.start(grid), "rules": Rules.of(kind, grid)}
