"""What generators print beside their puzzles: headings, statistics, steps and solutions."""

import re
from collections.abc import Sequence
from dataclasses import replace

from service.puzzles.sudoku.grid import EMPTY
from service.puzzles.sudoku.text.formats.found import Found, keeps_clues
from service.puzzles.sudoku.text.formats.row_lines import WORD

_SEED = re.compile(r"\s*+(?:random )?seed\W{1,3}\w+\s*", re.IGNORECASE)
_FIELDS = re.compile(r"[,;\t][^\s,;]")
_REPORT = re.compile(r"[\d:=]|[a-z]\.$")
_LEVEL = re.compile(
    r"\b(?:simple|easy|medium|intermediate|hard|expert|fiendish|diabolical|solution)\b",
    re.IGNORECASE,
)


def is_note(text: str, is_repeated: bool) -> bool:
    """Words with a figure, a colon or a level; a sentence; or words that come again."""
    if not WORD.search(text):
        return False
    # A quoted field of a table may go on in the next line.
    if text.count('"') % 2:
        return True
    # A table's row that lacks its puzzle is no note.
    if _FIELDS.search(text) and ":" not in text:
        return is_repeated
    return is_repeated or bool(_REPORT.search(text.rstrip()) or _LEVEL.search(text))


def is_seed(text: str) -> bool:
    """The one note that has as many digits as a broken grid."""
    return bool(_SEED.fullmatch(text))


def with_solutions_attached(found: Sequence[Found]) -> list[Found]:
    """Right after a puzzle, its solution, pencil marks or other layout are no new puzzle."""
    kept: list[Found] = []
    for each in found:
        is_pencilled = each.layout == "pencil marks"
        # Simple Sudoku and HoDoKu copy a game as three grids: clues, entries and pencil marks.
        if is_pencilled and kept[1:] and _goes_on(kept[-2], kept[-1]) and _goes_on(kept[-1], each):
            kept.pop()
        is_sequel = is_pencilled or (each.grid and EMPTY not in each.grid)
        if kept and each.grid and each.grid == kept[-1].grid and each.layout != kept[-1].layout:
            continue
        if is_sequel and kept and _goes_on(kept[-1], each):
            kept[-1] = replace(kept[-1], filled=each.filled or each.grid)
        else:
            kept.append(each)
    return kept


def _goes_on(puzzle: Found, later: Found) -> bool:
    if puzzle.grid is None or later.grid is None or puzzle.filled:
        return False
    return EMPTY in puzzle.grid and keeps_clues(puzzle.grid, later.grid)
