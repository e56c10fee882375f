"""How many cells a line holds, which tells a grid's lines from the words around them."""

import re
from functools import lru_cache

from service.puzzles.sudoku.grid import CLASSIC, MINI
from service.puzzles.sudoku.text.characters import plain
from service.puzzles.sudoku.text.runs import SIDES, find_runs

# Fewer than any grid has, so that one with cells missing is refused and not taken for words.
FEWEST_CELLS = len(MINI.cells) - MINI.side
_LETTER = re.compile(r"[^\W\d_xXoO]")
_NO_WORD = re.compile(r"\b(?:null|none|nil|nan)\b", re.IGNORECASE)
_DATE = re.compile(r"\b20\d\d([-/.])\d\d?\1\d\d?\b")


@lru_cache(maxsize=256)
def cells_on(line: str) -> int:
    """Beside words, a number counts only if it is as long as a row, maybe numbered, or longer."""
    sizes = [len(run) for run in find_runs(_DATE.sub("", line))]
    if not has_words(line):
        return sum(sizes)
    return sum(size for size in sizes if {size, size - 1} & SIDES or size >= 2 * CLASSIC.side)


def has_words(text: str) -> bool:
    return bool(_LETTER.search(_NO_WORD.sub("", plain(text))))
