"""Part the grids in a message from the words typed around them, such as a title or a reason."""

import re
from functools import lru_cache
from itertools import groupby

from service.puzzles.sudoku.grid import CLASSIC, MINI
from service.puzzles.sudoku.text.characters import plain
from service.puzzles.sudoku.text.runs import SIDES, find_runs

# Fewer than any grid has, so that one with cells missing is refused and not taken for words.
FEWEST_CELLS = len(MINI.cells) - MINI.side
_LETTER = re.compile(r"[^\W\d_xXoO]")
_NO_WORD = re.compile(r"\b(?:null|none|nil|nan)\b", re.IGNORECASE)
_DATE = re.compile(r"\b20\d\d([-/.])\d\d?\1\d\d?\b")
_BORDER = re.compile(r"[\s!-/:-@\[-`{-~]*")
_TOKEN = re.compile(r"\S+")


def words_and_grids(text: str) -> tuple[str, str]:
    """The grids keep their lines' numbers. Whatever stands between them counts as theirs."""
    lines = text.split("\n")
    held = [number for number, line in enumerate(lines) if _cells(line)]
    if sum(_cells(lines[number]) for number in held) < FEWEST_CELLS:
        return text, ""
    first, last = held[0], held[-1]
    is_labelled = _cells(lines[first]) < FEWEST_CELLS and all(_has_words(lines[n]) for n in held)
    start, end = 0, len(lines[last])
    if not is_labelled:
        start, end = _bare_part(lines[first])[0], _bare_part(lines[last])[1]
    inside = lines[first : last + 1]
    inside[-1] = inside[-1][:end]
    inside[0] = inside[0][start:]
    around = [*lines[:first], lines[first][:start], lines[last][end:], *lines[last + 1 :]]
    words = (line for line in around if not _BORDER.fullmatch(plain(line)))
    return "\n".join(words), "\n" * first + "\n".join(inside)


@lru_cache(maxsize=256)
def _cells(line: str) -> int:
    """Beside words, a number counts only if it is as long as a row, maybe numbered, or longer."""
    sizes = [len(run) for run in find_runs(_DATE.sub("", line))]
    if not _has_words(line):
        return sum(sizes)
    return sum(size for size in sizes if {size, size - 1} & SIDES or size >= 2 * CLASSIC.side)


def _has_words(text: str) -> bool:
    return bool(_LETTER.search(_NO_WORD.sub("", plain(text))))


def _bare_part(line: str) -> tuple[int, int]:
    """Where a line's cells begin and end."""
    if not _has_words(line) and _cells(line) < FEWEST_CELLS:
        return 0, len(line)
    tokens = list(_TOKEN.finditer(line))
    cells = [token for token in tokens if _cells(token[0]) >= FEWEST_CELLS]
    if not cells:
        stretches = groupby(tokens, lambda token: _has_words(token[0]) and not _cells(token[0]))
        bare = [list(stretch) for are_words, stretch in stretches if not are_words]
        cells = max(bare, key=lambda each: each[-1].end() - each[0].start(), default=tokens)
    return (cells[0].start(), cells[-1].end()) if cells else (0, len(line))
