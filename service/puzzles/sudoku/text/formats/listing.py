"""Puzzles one after another, each on a line or as a block of rows, with notes between them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from service.puzzles.kind import Refusal
from service.puzzles.readings import NoAnswer
from service.puzzles.sudoku.grid import MINI
from service.puzzles.sudoku.text.characters import refuse_if_too_long
from service.puzzles.sudoku.text.formats.blocks import read_blocks
from service.puzzles.sudoku.text.formats.found import Found, Line
from service.puzzles.sudoku.text.formats.hodoku import read_hodoku
from service.puzzles.sudoku.text.formats.notes import is_note, is_seed
from service.puzzles.sudoku.text.formats.pencil_marks import read_pencilled_line
from service.puzzles.sudoku.text.formats.records import read_bare, read_record
from service.puzzles.sudoku.text.formats.row_lines import find_rows, is_long
from service.puzzles.sudoku.text.reader import read_grid

_REMARK = re.compile(r"\s(?:#|//)")
_NUMBERED_TITLE = re.compile(r"[^#]{0,35}#\d")


def read_listing(lines: Sequence[Line]) -> list[Found]:
    # Most long lists are bare, and have no need of the search for notes and blocks.
    bare = [read_bare(line) for line in lines if line.text]
    if all(bare):
        return list(filter(None, bare))
    lines = [Line(number, _without_remark(text)) for number, text in lines]
    alone = {line: _whole_grid(line) for line in lines}
    is_single = sum(bool(found and found.grid) for found in alone.values()) <= 1
    repeats = Counter(line.text for line in lines)
    listed: list[Found] = []
    for is_whole, group in groupby(lines, key=lambda line: alone[line] is not None):
        stretch = list(group)
        if is_whole:
            listed += filter(None, map(alone.get, stretch))
        elif len(rows := find_rows(stretch)) >= MINI.side - 1:
            listed += read_blocks(stretch, rows)
        else:
            others = [line for line in stretch if not is_note(line.text, repeats[line.text] > 1)]
            listed += _ruins(others, may_be_title=is_single or not listed)
    return listed


def _whole_grid(line: Line) -> Found | None:
    """The puzzle on a line, sound or broken. None for a row, a rule or words."""
    text = line.text
    try:
        refuse_if_too_long(text)
        if found := read_hodoku(line) or read_record(line):
            return found
        if is_seed(text) or not is_long(text):
            return None
        return read_pencilled_line(line) or Found(line.number, read_grid(text))
    except NoAnswer:
        return None
    except Refusal as refusal:
        return Found(line.number, refusal=refusal.reason)


def _without_remark(text: str) -> str:
    title = _NUMBERED_TITLE.match(text)
    remark = _REMARK.search(text, title.end() if title else 0)
    return text[: remark.start()] if remark else text


def _ruins(lines: Sequence[Line], may_be_title: bool) -> Iterator[Found]:
    """Other words in the midst of the puzzles may be a ruined one, so a title needs a break."""
    for number, text in lines:
        if not any(map(str.isalnum, text)):
            may_be_title = True
            continue
        refusal = _refusal_of(text)
        if refusal and not (may_be_title and isinstance(refusal, NoAnswer)):
            yield Found(number, refusal=refusal.reason)


@lru_cache(maxsize=256)
def _refusal_of(text: str) -> Refusal | None:
    try:
        read_grid(text)
    except Refusal as refusal:
        return refusal.with_traceback(None)
    return None
