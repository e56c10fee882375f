"""Where a text holds setters' puzzles, as JSON or as links."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.text.fpuzzles import links
from service.puzzles.sudoku.text.fpuzzles.fields import Object
from service.puzzles.sudoku.text.fpuzzles.objects import end_of_line, end_of_ruin, object_at
from service.text.phrases import Text

# Other JSON, such as rows of numbers, is left to the readers of classic grids.
_JSON = re.compile(
    r"""(?:grid|cells)["”']++\s*+:\s*+\[\s*+\[\s*+\{"""
    r"""|(?:killercage|diagonal[+-]|ruleset)["”']++\s*+:"""
)
_LINK = f'(?P<payload>{links.PAYLOAD})|(?:{links.PLACE})[^\\s<>"]*+>?'
_ANY_LINK = re.compile(_LINK, re.IGNORECASE)
_PAYLOAD = re.compile(links.PAYLOAD, re.IGNORECASE)
_LINK_OR_OBJECT = re.compile(rf"""(?P<object>\{{\s*+["“'])|{_LINK}""", re.IGNORECASE)
_ADDRESS_BACKWARDS = re.compile(r"[A-Za-z0-9_.:/%?=&-]*+<?")
_COMMENT = re.compile(r"(?:^|[\d.]{36}\s)\s*+(?:#(?!\d)|//)")
_LOOK_BACK = 200


class Piece(NamedTuple):
    start: int
    end: int
    content: Object | Text
    """The puzzle's JSON, or why there is none."""
    points_elsewhere: bool = False
    """A link that we cannot read. Beside a grid, it may only say where that came from."""


def has_pieces(text: str) -> bool:
    """Quick, and it unpacks nothing. They may yet all be in comments."""
    return _has_json(text) or (_may_have_links(text) and bool(_ANY_LINK.search(text)))


def pieces(text: str) -> Iterator[Piece]:
    if not has_pieces(text):
        return
    pattern, end = _LINK_OR_OBJECT if _has_json(text) else _ANY_LINK, 0
    while match := pattern.search(text, end):
        before = text[max(end, match.start() - _LOOK_BACK) : match.start()]
        on_its_line = re.split(r"[\r\n]", before)[-1]
        if _COMMENT.search(on_its_line):
            end = end_of_line(text, match.start())
            continue
        is_object = match.lastgroup == "object"
        piece = _object(text, match, on_its_line) if is_object else _link(text, match, on_its_line)
        yield piece
        end = piece.end


def _has_json(text: str) -> bool:
    return "{" in text and bool(_JSON.search(text))


def _may_have_links(text: str) -> bool:
    """Spares a long list of classics the search."""
    if not any(mark in text for mark in "/%?f"):
        return False
    lowered = text.lower()
    return any(sign in lowered for sign in links.SIGNS)


def _object(text: str, match: re.Match[str], before: str) -> Piece:
    start = match.start()
    try:
        puzzle, end = object_at(text, start)
    except Refusal as refusal:
        indent = len(before) - len(before.lstrip())
        return Piece(start, end_of_ruin(text, start, indent), refusal.reason)
    return Piece(start, end, puzzle)


def _link(text: str, match: re.Match[str], before: str) -> Piece:
    lead = _ADDRESS_BACKWARDS.match(before[::-1])
    start = match.start() - (lead.end() if lead else 0)
    payload = match if match["payload"] else _PAYLOAD.search(text, *match.span())
    if payload is None:
        return Piece(start, match.end(), links.why_unread(match[0]), points_elsewhere=True)
    content, end = links.payload_at(text, payload.end())
    return Piece(start, end, content)
