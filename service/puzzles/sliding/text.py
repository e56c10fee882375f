"""Boards as people write them: on one line or as rows, with 0 or a mark for the gap."""

import re
from contextlib import suppress
from itertools import dropwhile
from math import isqrt

from service.puzzles.kind import Refusal
from service.puzzles.sliding.board import GAP, Tiles, side_of
from service.puzzles.sliding.numbering import is_heading, is_title, without_figures
from service.text.phrases import Phrase

GAP_MARK = "·"
GAP_MARKS = re.compile(rf"[{GAP_MARK}.*x-]|_+")
CELL = re.compile(r"[^\s,;|/\[\]()`]+")
NUMBER = re.compile(r"[0-9]{1,6}")
RUN_TOGETHER = re.compile(rf"[0-9{GAP_MARK}.*x_-]+")
KEYCAP = "\u20e3"
LONGEST_QUOTE = 20
ANY_GAP = re.compile(rf"{GAP_MARKS.pattern}|(?<!\b[12])0")
SPREADSHEET_MARKS = re.compile(r'\Asep=.|"')
EMPTY_FIELD = re.compile(r"^(?=[,;\t])|(?<=[,;\t])(?=[,;\t]|\r?$)", re.MULTILINE)

# Full-width forms become ASCII; emoji selectors, skin tones and zero-width marks go.
PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | dict.fromkeys(
    [*map(ord, "\ufe0e\ufe0f\ufeff\u200b\u200d\u200e\u200f"), *range(0x1F3FB, 0x1F400)]
)


def plain(text: str) -> str:
    return text.translate(PLAIN).replace("🔟", " 10 ").lower().strip()


def quote(piece: str) -> str:
    """A piece of someone's text, made fit to show in a message."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in piece[:LONGEST_QUOTE])
    return shown + "…" if piece[LONGEST_QUOTE:] else shown


def write_board(tiles: Tiles) -> str:
    side, width = side_of(tiles), len(str(max(tiles)))
    cells = [str(tile or GAP_MARK).rjust(width) for tile in tiles]
    return "\n".join(" ".join(cells[first : first + side]) for first in range(0, len(cells), side))


def read_board(text: str) -> Tiles:
    tiles = tuple(map(_tile, CELL.findall(plain(text))))
    if len(tiles) < 4 or isqrt(len(tiles)) ** 2 != len(tiles):
        raise Refusal(
            Phrase(
                "A board has 4, 9, 16, 25 … numbers, with 0 for the gap, but this has {count}.",
                count=len(tiles),
            )
        )
    if missing := set(range(len(tiles))) - set(tiles):
        raise Refusal(
            Phrase(
                "This board needs each number from 0 to {last} once, but {missing} is missing.",
                last=len(tiles) - 1,
                missing=min(missing),
            )
        )
    return tiles


def read_boards(text: str) -> list[Tiles]:
    """Boards on a line each or as rows. Blank lines, `#` comments and `numbering` are skipped."""
    uncommented = (plain(line).partition("#")[0] for line in _as_typed(text).splitlines())
    written = (pair for pair in enumerate(uncommented, 1) if CELL.search(pair[1]))
    typed = dict(dropwhile(lambda pair: is_title(pair[1]), written))
    if not typed:
        raise Refusal(Phrase("There is no board here. Write its tiles, with 0 for the gap."))
    numbers, lines = list(typed), list(map(_spaced, typed.values()))
    if _are_rows(lines):
        return [read_board(" ".join(lines))]
    boards: list[Tiles] = []
    start, may_be_heading = 0, True
    while start < len(lines):
        height = _height(lines, start)
        try:
            boards.append(_board_in(" ".join(lines[start : start + height])))
            may_be_heading = True
        except Refusal as refusal:
            has_more = start + 1 < len(lines)
            if not (may_be_heading and has_more and is_heading(typed[numbers[start]])):
                reason = Phrase("Line {line}: {reason}", line=numbers[start], reason=refusal.reason)
                raise Refusal(reason) from refusal
            height, may_be_heading = 1, False
        start += height
    return boards


def _height(lines: list[str], start: int) -> int:
    """How many lines the board that begins here takes up."""
    side = len(CELL.findall(lines[start]))
    if all(map(_is_board, lines[start : start + 2])):
        return 1
    return side if _are_rows(lines[start : start + side]) else 1


def _is_board(line: str) -> bool:
    with suppress(Refusal):
        return bool(_board_in(line))
    return False


def _board_in(line: str) -> Tiles:
    try:
        return read_board(line)
    except Refusal:
        for part in without_figures(line):
            with suppress(Refusal):
                return read_board(_spaced(part))
        raise


def _as_typed(text: str) -> str:
    """Without what a spreadsheet adds. If it shows no other gap, its one empty cell is that."""
    text = SPREADSHEET_MARKS.sub("", text)
    filled, empty_fields = EMPTY_FIELD.subn(str(GAP), text)
    return filled if empty_fields == 1 and not ANY_GAP.search(plain(text)) else text


def _spaced(line: str) -> str:
    """Up to 3×3 no tile has two digits, so a row or a whole board needs no spaces."""
    cells = CELL.findall(line)
    is_small = [len(cell) for cell in cells] in ([2], [3], [4], [9], [2, 2], [3, 3, 3])
    return (
        " ".join(joined) if is_small and RUN_TOGETHER.fullmatch(joined := "".join(cells)) else line
    )


def _are_rows(lines: list[str]) -> bool:
    """Four lines of four could be four 2×2 boards, but those repeat the same few numbers."""
    rows = [CELL.findall(line) for line in lines]
    if len(rows) < 2 or any(len(row) != len(rows) for row in rows):
        return False
    return len({cell for row in rows for cell in row}) >= 2 * len(rows)


def _tile(cell: str) -> int:
    if NUMBER.fullmatch(cell):
        return int(cell)
    if GAP_MARKS.fullmatch(cell):
        return GAP
    raise Refusal(Phrase("“{piece}” is not a tile number.", piece=quote(cell)))
