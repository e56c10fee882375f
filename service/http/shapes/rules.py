"""What a variant adds to the rules of Sudoku."""

from typing import Annotated

from pydantic import BaseModel, Field


class Cage(BaseModel):
    sum: int | None = Field(description="Null where only no digit may repeat.")
    cells: list[int]


class Rules(BaseModel):
    """A cell is its index in the grid, row by row from 0."""

    regions: list[int] | None = Field(description="Each cell's, from 0. Null for the usual boxes.")
    diagonals: list[list[int]] = Field(description="The cells of each that holds every digit once.")
    cages: list[Cage]


RulesIfAny = Annotated[Rules | None, Field(description="Null unless it is a variant of Sudoku.")]
RulesText = Annotated[str, Field(description="The setter's own words, as plain text. Often empty.")]
