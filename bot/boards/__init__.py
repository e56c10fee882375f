"""How each kind of puzzle looks in a chat, and what its buttons do."""

from bot.boards.board import Board
from bot.boards.sliding import SlidingBoard
from bot.boards.sudoku import SudokuBoard
from service.club.calendar.puzzles import Listed

BOARDS: dict[str, Board] = {"sudoku": SudokuBoard(), "sliding": SlidingBoard()}


def board_of(puzzle: Listed) -> Board:
    return BOARDS[puzzle.kind.name]
