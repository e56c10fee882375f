"""Part the grids in a message from the words typed around them, such as a title or a reason."""

import re
from collections.abc import Iterable
from itertools import groupby

from service.puzzles.sudoku.text.characters import plain
from service.puzzles.sudoku.text.counting import FEWEST_CELLS, cells_on, has_words
from service.puzzles.sudoku.text.formats.setters import setters_pieces

_BORDER = re.compile(r"[\s!-/:-@\[-`{-~]*")
_TOKEN = re.compile(r"\S+")
_OPENING = re.compile(r"(?:```\w{0,5}\s{0,9})?[\[(\"`]?\s{0,9}\Z")
_CLOSING = re.compile(r"\A[\s\])\"`]*")


def words_and_grids(text: str) -> tuple[str, str]:
    """The grids keep their lines' numbers. Whatever stands between them counts as theirs."""
    pieces = setters_pieces(text)
    if not pieces:
        return _around_classics(text)
    start, end = pieces[0].start, pieces[-1].end
    (above, grids_above), (below, grids_below) = map(_around_classics, (text[:start], text[end:]))
    lead = grids_above + "\n" * (text.count("\n", 0, start) - grids_above.count("\n"))
    words = "\n".join((_OPENING.sub("", above), _CLOSING.sub("", below))).split("\n")
    return _without_borders(words), f"{lead} {text[start:end]} {grids_below}"


def _around_classics(text: str) -> tuple[str, str]:
    lines = text.split("\n")
    held = [number for number, line in enumerate(lines) if cells_on(line)]
    if sum(cells_on(lines[number]) for number in held) < FEWEST_CELLS:
        return text, ""
    first, last = held[0], held[-1]
    is_labelled = cells_on(lines[first]) < FEWEST_CELLS and all(has_words(lines[n]) for n in held)
    start, end = 0, len(lines[last])
    if not is_labelled:
        start, end = _bare_part(lines[first])[0], _bare_part(lines[last])[1]
    inside = lines[first : last + 1]
    inside[-1] = inside[-1][:end]
    inside[0] = inside[0][start:]
    around = [*lines[:first], lines[first][:start], lines[last][end:], *lines[last + 1 :]]
    return _without_borders(around), "\n" * first + "\n".join(inside)


def _without_borders(lines: Iterable[str]) -> str:
    return "\n".join(line for line in lines if not _BORDER.fullmatch(plain(line)))


def _bare_part(line: str) -> tuple[int, int]:
    """Where a line's cells begin and end."""
    if not has_words(line) and cells_on(line) < FEWEST_CELLS:
        return 0, len(line)
    tokens = list(_TOKEN.finditer(line))
    cells = [token for token in tokens if cells_on(token[0]) >= FEWEST_CELLS]
    if not cells:
        stretches = groupby(tokens, lambda token: has_words(token[0]) and not cells_on(token[0]))
        bare = [list(stretch) for are_words, stretch in stretches if not are_words]
        cells = max(bare, key=lambda each: each[-1].end() - each[0].start(), default=tokens)
    return (cells[0].start(), cells[-1].end()) if cells else (0, len(line))
