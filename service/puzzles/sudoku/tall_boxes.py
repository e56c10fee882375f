"""Some publishers stand the boxes of a 6×6 upright. Turned over, that is one of our minis."""

from service.puzzles.sudoku.grid import MINI, rules_of
from service.puzzles.sudoku.solver import solutions


def has_tall_boxes(grid: str) -> bool:
    """No text shows its boxes, but such a puzzle has one solution with them, and none with ours."""
    if rules_of(grid) != MINI or solutions(grid, limit=1):
        return False
    return len(solutions(turned(grid))) == 1


def turned(grid: str) -> str:
    """The grid with its rows as columns. To turn it again brings it back."""
    side = rules_of(grid).side
    return "".join(grid[column::side] for column in range(side))
