"""Cells, digits and units as a sentence names them."""

from collections.abc import Iterable
from functools import lru_cache

from service.puzzles.sudoku.bits import Cells, Digits, members
from service.puzzles.sudoku.board import Board
from service.puzzles.sudoku.grid import SHAPE_OF_SIDE
from service.puzzles.sudoku.shape import Unit
from service.text.phrases import Choice, Listing, Phrase, Text


def cell_name(board: Board, cell: int) -> str:
    return board.rules.name_of(cell)


def cell_names(board: Board, cells: Cells) -> Text:
    return Listing(map(board.rules.name_of, members(cells)))


def digit_names(digits: Digits) -> Text:
    return Listing(members(digits))


def unit_name(board: Board, cells: Cells) -> Text:
    return name_of_unit(board.units[cells])


@lru_cache(maxsize=256)
def name_of_unit(unit: Unit) -> Text:
    match unit.kind:
        case "row":
            return Phrase("row {number}", number=unit.number)
        case "column":
            return Phrase("column {number}", number=unit.number)
        case "box":
            return Phrase("box {number}", number=unit.number)
        # No picture numbers these, so they go by their first cell.
        case "region":
            return Phrase("the region of {cell}", cell=_first_cell(unit))
        case "diagonal":
            return Phrase("the diagonal from {cell}", cell=_first_cell(unit))


def _first_cell(unit: Unit) -> str:
    return SHAPE_OF_SIDE[len(unit.cells)].name_of(unit.cells[0])


def cage_name(board: Board, cells: Cells) -> Text:
    first = board.rules.name_of(members(cells)[0])
    if total := board.cages[cells]:
        return Phrase("the {sum} cage at {cell}", sum=total, cell=first)
    return Phrase("the cage at {cell}", cell=first)


def unit_names(board: Board, units: Iterable[Cells]) -> Text:
    return Listing(unit_name(board, unit) for unit in units)


def any_of(board: Board, cells: Cells) -> Text:
    """One cell, or a choice of several: "r1c1, r1c2 or r1c3"."""
    return Choice(map(board.rules.name_of, members(cells)))
