"""Locked candidates: a digit confined to where a box and a line cross."""

from collections.abc import Iterator
from dataclasses import replace

from service.puzzles.sudoku.bits import Cells, cells_with, digit_of, marks, members
from service.puzzles.sudoku.board import Board, remembered
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.names import unit_name
from service.puzzles.sudoku.techniques.step import Deduction
from service.text.phrases import Phrase


def pointing(position: Position) -> Iterator[Deduction]:
    """A box has a digit in one line only, so the rest of the line cannot have it."""
    return locked(position, tuple(position.board.regions))


def claiming(position: Position) -> Iterator[Deduction]:
    """A line has a digit in one box only, so the rest of the box cannot have it."""
    return locked(position, tuple(position.board.lines))


def direct_pointing(position: Position) -> Iterator[Deduction]:
    """Pointing that leaves the digit one place in another box: it needs no pencil marks."""
    for found in pointing(position):
        digit = digit_of(members(found.removes)[0])
        victims = cells_with(digit, found.removes)
        for box in position.board.regions:
            if victims & box and (position.places[digit] & box & ~victims).bit_count() == 1:
                yield replace(found, removes=marks(victims & box, 1 << digit))


def locked(position: Position, homes: tuple[Cells, ...]) -> Iterator[Deduction]:
    board = position.board
    found = [
        (index, digit, other)
        for digit, places in position.places.items()
        for index, other in locks(board, homes, places)
    ]
    for index, digit, other in sorted(found):
        home = homes[index]
        places = position.places[digit]
        reason = Phrase(
            "In {home}, every place left for {digit} lies in {other}, "
            "so no other cell of {other} can be {digit}.",
            home=unit_name(board, home),
            other=unit_name(board, other),
            digit=digit,
        )
        yield Deduction(
            reason,
            cells=places & home,
            units=(home, other),
            relies_on=marks(home & ~other, 1 << digit),
            removes=marks(places & other & ~home, 1 << digit),
            uses=marks(home & other, 1 << digit),
        )


# A step changes the places of few digits, so most answers still hold at the next one.
@remembered
def locks(board: Board, homes: tuple[Cells, ...], places: Cells) -> list[tuple[int, Cells]]:
    """The index of each home whose places all lie in another unit that has more, and that unit."""
    crossing_at = board.crossing_at
    return [
        (index, other)
        for index, home in enumerate(homes)
        if places & home in crossing_at
        for other in crossing_at[places & home]
        if places & other & ~home
    ]
