"""Locked candidates: a digit confined to where a region and a line cross.

A region is a box or a piece of a jigsaw, and a line is a row, a column or a diagonal.
"""

from collections.abc import Iterator
from dataclasses import replace

from service.puzzles.sudoku.bits import PLANE, Cells, Marks, marks
from service.puzzles.sudoku.board import Board, remembered
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.names import unit_name
from service.puzzles.sudoku.techniques.step import Deduction
from service.text.phrases import Phrase

Lock = tuple[int, Cells, Cells]
"""A digit, its home, and the other unit that holds all its places there."""


def pointing(position: Position) -> Iterator[Deduction]:
    """A region has a digit in one line only, so the rest of the line cannot have it."""
    return (deduce(position, *lock) for lock in locks(position, in_regions=True))


def claiming(position: Position) -> Iterator[Deduction]:
    """A line has a digit in one region only, so the rest of the region cannot have it."""
    return (deduce(position, *lock) for lock in locks(position, in_regions=False))


def direct_pointing(position: Position) -> Iterator[Deduction]:
    """Pointing that leaves the digit one place in another region: it needs no pencil marks."""
    for digit, home, line in locks(position, in_regions=True):
        places = position.places[digit]
        victims = places & line & ~home
        for region in position.board.regions:
            if victims & region and (places & region & ~victims).bit_count() == 1:
                found = deduce(position, digit, home, line)
                yield replace(found, removes=marks(victims & region, 1 << digit))


def locked_out(position: Position) -> Marks:
    """All that pointing and claiming remove, with no word of why."""
    board, found = position.board, 0
    for digit, places in position.places.items():
        found |= locked_places(board, places) << digit * PLANE
    return found


@remembered
def locked_places(board: Board, places: Cells) -> Cells:
    beside, found = board.beside, 0
    for unit in board.units:
        if places & unit in beside:
            found |= beside[places & unit]
    return places & found


def deduce(position: Position, digit: int, home: Cells, other: Cells) -> Deduction:
    board, places = position.board, position.places[digit]
    reason = Phrase(
        "In {home}, every place left for {digit} lies in {other}, "
        "so no other cell of {other} can be {digit}.",
        home=unit_name(board, home),
        other=unit_name(board, other),
        digit=digit,
    )
    return Deduction(
        reason,
        cells=places & home,
        units=(home, other),
        relies_on=marks(home & ~other, 1 << digit),
        removes=marks(places & other & ~home, 1 << digit),
        uses=marks(home & other, 1 << digit),
    )


def locks(position: Position, *, in_regions: bool) -> list[Lock]:
    """Those that remove something, home by home."""
    found = [
        (index, digit, home, other)
        for digit, places in position.places.items()
        for index, home, other in locks_of(position.board, places, in_regions)
    ]
    return [lock[1:] for lock in sorted(found)]


# A step changes the places of few digits, so most answers still hold at the next one.
@remembered
def locks_of(board: Board, places: Cells, in_regions: bool) -> list[tuple[int, Cells, Cells]]:
    crossing_at = board.crossing_at
    return [
        (index, home, other)
        for index, home in enumerate(board.regions if in_regions else board.lines)
        if places & home in crossing_at
        for other in crossing_at[places & home]
        if places & other & ~home
    ]
