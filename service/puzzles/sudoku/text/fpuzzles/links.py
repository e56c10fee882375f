"""Links to f-puzzles and SudokuPad. Only one that holds its puzzle is read: nothing is fetched."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.text.fpuzzles.fields import Object
from service.puzzles.sudoku.text.fpuzzles.objects import object_at
from service.puzzles.sudoku.text.fpuzzles.packing import LONGEST_PAYLOAD, pack, unpack
from service.text.phrases import Paragraph, Phrase, Text

# Any character of an address may be percent-encoded, and twice by a mail filter or a chat.
_EQUALS, _QUERY = "(?:=|%3D)", "(?:[?&]|%3F|%26)"
PAYLOAD = (
    rf"f-puzzles\.com\S{{0,100}}?{_QUERY}load{_EQUALS}"
    # Packed JSON begins with these two letters, and they mark a payload at any host or none.
    rf"|(?:{_QUERY}load{_EQUALS}|fpuz(?:zles?)?{_EQUALS}?)(?=(?-i:N4))"
    r"|(?:sudokupad\.[a-z.]{3,13}|crackingthecryptic\.com)\S{0,100}?fpuz(?:zles)?(?=\S{24})"
)
"""What stands right before one."""
_SITES = ("f-puzzles.com", "sudokupad.app", "sudokupad.svencodes.com", "crackingthecryptic.com")
_OTHER_SITES = ("sudokumaker.app", "penpa-edit")
_SHORTENERS = ("tinyurl.com", "bit.ly", "is.gd", "goo.gl", "git.io")
_PLACES = _SITES + _OTHER_SITES + _SHORTENERS
PLACE = rf"(?:{'|'.join(map(re.escape, _PLACES))})(?:/|%2F|\?)"
"""Where setters keep puzzles."""
SIGNS = ("fpuz", "load", *_PLACES)
"""Every such link holds one of these, which are far quicker to look for."""

_UNBROKEN = re.compile(r"[A-Za-z0-9+/%]*+=*+")
_SPACED = re.compile(r"(?:(?!https?:|fpuz)[A-Za-z0-9+/% ])*+=*+")
_WRAPPED = re.compile(r"[ \t]*+\r?\n[> \t]*+((?:(?!https?:|fpuz)[A-Za-z0-9+/% ])++=*+)(?![.:,-])")
_SETTINGS = re.compile(r"(?:[?&#][^\s<>\"',;()\[\]|]*+)?>?")
_OTHER_FORMAT = re.compile(r"[/=](scl|ctc|scf)\S{24}|(sudokumaker|penpa)", re.IGNORECASE)
_GIVE_INSTEAD = Phrase(
    "Give the long link, with “?load=” or “fpuzzles” in it, or the puzzle's f-puzzles JSON."
)
UNKNOWN_SITE = Paragraph([Phrase("That link is not to f-puzzles or SudokuPad."), _GIVE_INSTEAD])


def link_to(json: str) -> str:
    return f"https://www.f-puzzles.com/?load={pack(json)}"


def payload_at(text: str, start: int) -> tuple[Object | Text, int]:
    """The puzzle or why there is none, and where the link ends."""
    end, found = start, None
    try:
        for payload, end in dict(_spellings(text, start)).items():  # noqa: B007
            if found := _opened(payload):
                break
    except Refusal as refusal:
        return refusal.reason, _end_of(_SETTINGS, text, end)
    damaged = Phrase("That link is cut short or damaged. Copy all of it again.")
    return found or damaged, _end_of(_SETTINGS, text, end)


def why_unread(address: str) -> Text:
    """For an address with no payload of ours."""
    if other := _OTHER_FORMAT.search(unquote(address)):
        name = (other[1] or other[2]).lower()
        reason = Phrase("That link is in the format “{name}”, which cannot be read.", name=name)
    else:
        reason = Phrase(
            "That is a short link: its puzzle is on the network, and nothing is fetched from there."
        )
    return Paragraph([reason, _GIVE_INSTEAD])


def _spellings(text: str, start: int) -> Iterator[tuple[str, int]]:
    """As it stands; with spaces where it had plus signs; and wrapped over several lines."""
    for pattern in (_UNBROKEN, _SPACED):
        end = _end_of(pattern, text, start)
        yield text[start:end], end
    lines = [text[start:end].rstrip()]
    while end - start < 2 * LONGEST_PAYLOAD and not lines[-1].endswith("="):
        line = _WRAPPED.match(text, end)
        if line is None or _is_a_grid(line[1]):
            break
        lines.append(line[1].rstrip())
        end = line.end()
    yield "".join(lines), end


def _is_a_grid(line: str) -> bool:
    return sum(map(str.isdigit, line)) > max(5, len(line.replace(" ", "")) // 2)


def _opened(payload: str) -> Object | None:
    # With an A, which is six zero bits, it needs no padding.
    json = unpack(unquote(unquote(payload)).replace(" ", "+").rstrip("=") + "A")
    return object_at(json.strip())[0] if json and json.lstrip().startswith("{") else None


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start
