"""Every kind of puzzle that the service knows, and their levels in line-up order."""

from service.puzzles.kind import Kind
from service.puzzles.sliding.kind import Sliding
from service.puzzles.sudoku.kind import Sudoku
from service.puzzles.sudoku.ladder import families

KINDS: tuple[Kind, ...] = (Sudoku(), Sliding())
LEVELS = {level.name: level for kind in KINDS for level in kind.levels}
KIND_OF = {level.name: kind for kind in KINDS for level in kind.levels}
DAILY_LEVELS = tuple(name for name, level in LEVELS.items() if level.daily)
DEFAULT_LINEUP = tuple(name for name in DAILY_LEVELS if not LEVELS[name].variant)
FAMILY_OF = families()
"""The family of each technique that a puzzle lists only if it needs it."""
