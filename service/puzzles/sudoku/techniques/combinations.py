"""The combinations of a cage or a hidden sum, and how they are told."""

from collections.abc import Iterator

from service.puzzles.sudoku.bits import (
    Cells,
    Digits,
    Marks,
    bits,
    cells_with,
    members,
    union,
)
from service.puzzles.sudoku.board import Board, remembered
from service.puzzles.sudoku.cages.digit_sets import Family, total_of
from service.puzzles.sudoku.cages.sums import Choices, Sum, choices_in, held_by
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.names import any_of, cage_name, cell_names
from service.text.phrases import Choice, Phrase, Text

MOST_LISTED = 12
"""No sum has more. A cage without one may."""


@remembered
def cages_of(board: Board) -> list[Sum]:
    """Smallest first."""
    return [Sum(board.cages[cage], [cage]) for cage in sorted(board.cages, key=int.bit_count)]


def filled_in(position: Position, cells: Cells) -> Digits:
    return held_by(choices_in(position), cells & ~position.empty)


def places_in(choices: Choices, cells: Cells, digit: int) -> Cells:
    return bits([cell for cell in members(cells) if choices[cell] >> digit & 1])


def spelled(sets: Family, without: Digits) -> Text:
    """As "1+8 or 2+7"."""
    each = sorted(members(digits & ~without) for digits in members(sets))
    return Choice("+".join(map(str, digits)) for digits in each)


def listed(position: Position, cage: Sum, sets: Family) -> Text:
    """A cage's combinations in a sentence, less the digits that are in place."""
    board, filled = position.board, filled_in(position, cage.cells)
    name = cage_name(board, cage.cells)
    if sets.bit_count() > MOST_LISTED:
        return Phrase("No digit repeats in {cage}.", cage=name)
    if not filled:
        return Phrase(
            "In {cage}, the digits can only be {sets}.", cage=name, sets=spelled(sets, filled)
        )
    terms = {
        "cage": name,
        "cells": cell_names(board, cage.cells & position.empty),
        "sets": spelled(sets, filled),
    }
    if cage.total is None:
        return Phrase("In {cage}, that leaves {sets} for {cells}.", **terms)
    return Phrase(
        "In {cage}, {rest} is left for {cells}, which can only be {sets}.",
        rest=cage.total - total_of(filled),
        **terms,
    )


def misfits(board: Board, removes: Marks, sets: Family = 0) -> Iterator[Text]:
    """Why candidates go that a list of `sets` does not account for, since they are in one."""
    in_doubt = union(members(sets)) if 0 < sets.bit_count() <= MOST_LISTED else board.all_digits
    digits_by_cells: dict[Cells, list[int]] = {}
    for digit in members(in_doubt):
        if cells := cells_with(digit, removes):
            digits_by_cells.setdefault(cells, []).append(digit)
    for cells, digits in digits_by_cells.items():
        yield Phrase(
            "With {digits} in {cells}, the other cells' candidates cannot complete the sum.",
            digits=Choice(digits),
            cells=any_of(board, cells),
        )
