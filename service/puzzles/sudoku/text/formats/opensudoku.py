"""OpenSudoku's XML: a `game` element for each puzzle, since version 2 inside folders."""

import re
from itertools import starmap
from xml.parsers import expat

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.grid import CLASSIC, EMPTY
from service.puzzles.sudoku.text.characters import split_lines
from service.puzzles.sudoku.text.formats.found import Found, Line, as_free_text, unless_hopeless
from service.puzzles.sudoku.text.formats.records import read_record
from service.text.phrases import Phrase

_ROOT = re.compile(r"<opensudoku[\s>]")
_DECLARATION = re.compile(r"<!(?:DOCTYPE|ENTITY)", re.IGNORECASE)
_SAVED_CELLS = re.compile(r"version: ?\d+\s+(.*)", re.DOTALL)
_DIGITS = frozenset("0123456789")


def read_opensudoku(text: str) -> list[Found] | None:
    """The games up to the end, or up to where the XML breaks. None for any other file."""
    root = _ROOT.search(text)
    if root is None:
        return None
    if _DECLARATION.search(text):
        raise Refusal(Phrase("That XML file has a DOCTYPE or an entity. Take it out."))
    lines_above = len(split_lines(text[: root.start()])) - 1
    parser = expat.ParserCreate("utf-8")
    games, ending = [], []

    def start_element(name: str, attributes: dict[str, str]) -> None:
        if name == "game":
            games.append((lines_above + parser.CurrentLineNumber, attributes))

    parser.StartElementHandler = start_element
    try:
        parser.Parse(text[root.start() :].encode(errors="replace"), True)
    except expat.ExpatError as error:
        reason = Phrase("The XML is broken here, so the rest of the file cannot be read.")
        ending.append(Found(lines_above + error.lineno, refusal=reason))
    return unless_hopeless(starmap(_game, games)) + ending


def _game(line: int, attributes: dict[str, str]) -> Found:
    data = attributes.get("data", attributes.get("cells_data", "")).strip()
    if saved := _SAVED_CELLS.fullmatch(data):
        return _saved_game(line, saved[1])
    return read_record(Line(line, data)) or as_free_text(line, data)


def _saved_game(line: int, cells: str) -> Found:
    """A cell is its digit, some fields of notes, and 0 if it is a clue, each ended by a bar."""
    fields = [field for field in cells.split("|") if field]
    each, spare = divmod(len(fields), len(CLASSIC.cells))
    if spare or each < 2 or not _DIGITS.issuperset(fields[::each]):
        return Found(line, refusal=Phrase("This saved game does not have 81 cells."))
    filled = "".join(fields[::each]).replace("0", EMPTY)
    flags = fields[each - 1 :: each]
    clues = (digit if flag == "0" else EMPTY for digit, flag in zip(filled, flags, strict=True))
    return Found(line, "".join(clues), filled=filled)
