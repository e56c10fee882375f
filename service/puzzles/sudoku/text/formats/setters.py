"""Setters' JSON and links, alone or in the midst of classic grids."""

import re
from collections.abc import Iterable, Iterator
from itertools import starmap, tee

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.text.characters import split_lines
from service.puzzles.sudoku.text.counting import FEWEST_CELLS, cells_on
from service.puzzles.sudoku.text.formats.found import Found, unless_hopeless
from service.puzzles.sudoku.text.fpuzzles import reading
from service.puzzles.sudoku.text.fpuzzles.links import UNKNOWN_SITE
from service.puzzles.sudoku.text.fpuzzles.reading import Setting
from service.puzzles.sudoku.text.fpuzzles.scanning import Piece, pieces
from service.text.phrases import Text

_LONE_LINK = re.compile(r"(?!\s*+(?:#|//))[\W\d]{0,9}+https?://\S++\s*+")


def setters_pieces(text: str) -> list[Piece]:
    """Among classics alone, short links may only say where those came from."""
    return list(pieces(text)) if is_a_setters(text) else []


def links_passed_over(text: str) -> list[Found]:
    """Of such sources, those with a line to themselves, which may be meant as puzzles too."""
    if is_a_setters(text) or not (found := list(pieces(text))):
        return []
    rest = split_lines(_without(text, found))
    return [
        Found(line, refusal=_read(line, each).refusal)
        for line, each in _numbered(text, found)
        if not any(map(str.isalnum, rest[line - 1]))
    ]


def is_a_setters(text: str) -> bool:
    """Whether it holds a setter's JSON or link, which is no answer to anything."""
    short_links = []
    for each in pieces(text):
        if not each.points_elsewhere:
            return True
        short_links.append(each)
    if not short_links:
        return False
    return sum(map(cells_on, split_lines(_without(text, short_links)))) < FEWEST_CELLS


def read_setters(text: str) -> tuple[list[Found], str]:
    """The setters' puzzles, and the rest of the text with its lines where they were."""
    if not is_a_setters(text):
        return [], text
    to_read, found = tee(pieces(text))
    puzzles = unless_hopeless(starmap(_read, _numbered(text, to_read)))
    rest = split_lines(_without(text, found))
    # In a list of links, one to an unknown site is a puzzle too, and must not pass for a title.
    for index, line in enumerate(rest):
        if _LONE_LINK.fullmatch(line):
            puzzles.append(Found(index + 1, refusal=UNKNOWN_SITE, setting=Setting()))
            rest[index] = ""
    return puzzles, "\n".join(rest)


def _without(text: str, found: Iterable[Piece]) -> str:
    kept, end = [], 0
    for each in found:
        breaks = len(split_lines(text[each.start : each.end])) - 1
        kept += [text[end : each.start], " " + "\n" * breaks]
        end = each.end
    return "".join([*kept, text[end:]])


def _numbered(text: str, found: Iterable[Piece]) -> Iterator[tuple[int, Piece]]:
    """Each with its line."""
    line, counted = 1, 0
    for each in found:
        line += len(split_lines(text[counted : each.start])) - 1
        yield line, each
        counted = each.start


def _read(line: int, piece: Piece) -> Found:
    if isinstance(piece.content, Text):
        return Found(line, refusal=piece.content, setting=Setting())
    try:
        grid, setting = reading.read(piece.content)
    except Refusal as refusal:
        return Found(line, refusal=refusal.reason, setting=Setting())
    return Found(line, grid, setting=setting)
