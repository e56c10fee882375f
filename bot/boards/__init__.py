"""How each kind of puzzle looks in a chat, and what its buttons do.

The kind `sliding` has the class `SlidingBoard` in the module `sliding`, and so on.
"""

from importlib import import_module

from bot.boards.board import Board
from service.club.calendar.puzzles import Listed
from service.puzzles.catalogue import KINDS

BOARDS: dict[str, Board] = {
    kind.name: getattr(import_module(f"{__name__}.{kind.name}"), f"{kind.name.title()}Board")()
    for kind in KINDS
}


def board_of(puzzle: Listed) -> Board:
    return BOARDS[puzzle.kind.name]
