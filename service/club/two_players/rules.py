"""The rule of two on one board: who scores, and who goes next.

A turn is one digit, but one that completes a row, column, box, region or diagonal earns another,
as in dots and boxes. Taking strict turns, two careful players would always draw; going on until a
mistake, the first would fill the grid alone.
"""

from dataclasses import dataclass
from typing import cast

from service.puzzles.catalogue import KIND_OF, LEVELS
from service.puzzles.kind import FilledByCell, Puzzle

SEATS = (0, 1)
TURN_LEVELS = {
    name: level for name, level in LEVELS.items() if isinstance(KIND_OF[name], FilledByCell)
}


@dataclass(frozen=True)
class Move:
    seat: int
    cell: int
    digit: int
    right: bool


@dataclass(frozen=True)
class Position:
    progress: str
    turn: int | None
    """The seat to move; None once the grid is full."""
    moves: tuple[Move, ...] = ()

    def points(self, seat: int) -> int:
        return sum(move.right for move in self.moves if move.seat == seat)

    @property
    def winner(self) -> int | None:
        """None until the end, and after a draw."""
        if self.turn is not None or self.points(0) == self.points(1):
            return None
        return max(SEATS, key=self.points)

    def after(self, puzzle: Puzzle, cell: int, digit: int) -> "Position":
        """Raises `Refusal` unless the digit is one of the grid's and the cell is empty."""
        kind = cast(FilledByCell, KIND_OF[puzzle.level])
        placed = kind.place(puzzle, self.progress, cell, digit)
        seat = cast(int, self.turn)  # There was an empty cell.
        moves = (*self.moves, Move(seat, cell, digit, placed.right))
        if placed.progress == puzzle.solution:
            return Position(placed.progress, None, moves)
        return Position(placed.progress, seat if placed.completes else other(seat), moves)


def other(seat: int) -> int:
    return 1 - seat
