"""Puzzles that an organiser brings, for use cases that know no kind. Only Sudoku can be."""

import re
from collections import Counter
from collections.abc import Sequence

from service.puzzles import files
from service.puzzles.kind import Puzzle, Refusal
from service.puzzles.sudoku import proving
from service.puzzles.sudoku.grid import EMPTY, MINI, clashes
from service.puzzles.sudoku.text import Found as Found
from service.puzzles.sudoku.text import find_grids
from service.text.phrases import Plural, Text

# Fewer than any grid has, so that one with cells missing is refused and not taken for words.
FEWEST_CELLS = len(MINI.cells) - 6
_TOKEN = r"(?:[^\w\s]|[\dxX_])+(?!\S)"
_WORDLESS = re.compile(rf"(?<!\S){_TOKEN}(?:[^\S\n]+{_TOKEN})*")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_CELL = re.compile(r"[\d.xX_*?·-]")


def find(source: str | bytes) -> list[Found]:
    return find_grids(files.decode(source) if isinstance(source, bytes) else source)


def prove_each(grids: Sequence[str], as_dailies: bool) -> list[Puzzle | Text]:
    """For each, the puzzle, or why it is none."""
    return [_proved(grid, as_dailies) for grid in grids]


def one_daily(source: str | bytes) -> Puzzle:
    """Raises `Refusal` unless the text is one puzzle that is fit to be a daily."""
    first, *others = find(source)
    if others:
        raise Refusal(
            Plural(
                "That is {count} puzzle, and a day takes one at a level.",
                "That is {count} puzzles, and a day takes one at a level.",
                1 + len(others),
            )
        )
    puzzle = first.refusal or _proved(first.grid or "", as_daily=True)
    if isinstance(puzzle, Text):
        raise Refusal(puzzle)
    return puzzle


def may_be_a_puzzle(grid: str) -> bool:
    """Not so a solution, or a run of moves that happens to have as many digits."""
    return EMPTY in grid and not clashes(grid)


def words_and_grids(text: str) -> tuple[str, str]:
    """Part what was typed around some grids from those. Each keeps its line's number."""
    runs = [run for run in _WORDLESS.finditer(text) if not _DATE.fullmatch(run[0])]
    sizes = [len(_CELL.findall(run[0])) for run in runs]
    rows = Counter(size for size in sizes if size >= MINI.side)
    of_grids = [
        (run, size)
        for run, size in zip(runs, sizes, strict=True)
        if size >= FEWEST_CELLS or rows[size] > 1 or (size in rows and _fills_its_line(run))
    ]
    if sum(size for _, size in of_grids) < FEWEST_CELLS:
        return text, ""
    start, end = of_grids[0][0].start(), of_grids[-1][0].end()
    return text[:start] + text[end:], "\n" * text.count("\n", 0, start) + text[start:end]


def _fills_its_line(run: re.Match[str]) -> bool:
    return run[0] in map(str.strip, run.string.splitlines())


def _proved(grid: str, as_daily: bool) -> Puzzle | Text:
    try:
        puzzle = proving.prove(grid)
    except Refusal as refusal:
        return refusal.reason
    return (as_daily and proving.why_no_daily(puzzle)) or puzzle
