"""The many characters that people type, reduced to the few that the reader knows."""

import re
import unicodedata
from functools import lru_cache

from service.puzzles.kind import MAX_ANSWER_BYTES, Refusal
from service.text.phrases import Phrase

VACANT = "␣"
"""Stands in for a field of a table that holds nothing."""
CLUES = frozenset("123456789")
BLANKS = frozenset("0.-_*?xXoO" + VACANT)
CELLS = CLUES | BLANKS

_LOOKALIKES = {
    **dict.fromkeys("。・･°", "."),
    **dict.fromkeys("×✕✖хХ", "x"),
    **dict.fromkeys("оО", "o"),
    **dict.fromkeys("、،", ","),
    **dict.fromkeys("¦‖∣丨", "|"),
    **{numeral: str(value) for value, numeral in enumerate("〇一二三四五六七八九")},
    "؛": ";",
    "؟": "?",
    "−": "-",
    "\ufe0f": "",
}
_BLANK_SYMBOL = re.compile(r"\b(SQUARE|CIRCLE|BULLET|DOT|BALLOT BOX|QUESTION MARK|CROSS MARK)\b")
_INVISIBLE = ("Cf", "Mn", "Me")
_QUOTES = ("Pi", "Pf")
_KNOWN = re.compile(r"[ -~\t\r\n]+")
_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")


def refuse_if_too_long(text: str) -> None:
    # The first test spares encoding a huge text.
    if len(text) > MAX_ANSWER_BYTES or len(text.encode(errors="replace")) > MAX_ANSWER_BYTES:
        raise Refusal(
            Phrase("That text is too long: the limit is {size} KB.", size=MAX_ANSWER_BYTES // 1024)
        )


def split_lines(text: str) -> list[str]:
    return _LINE_BREAK.split(text)


def plain(line: str) -> str:
    """Spell digits, empty cells, borders and spaces in ASCII, and drop what cannot be seen."""
    return line if line.isascii() else "".join(map(_plain_character, line))


def count_unknown(text: str) -> int:
    """How many of its bytes in UTF-8 are no digit, mark, border or Latin letter."""
    return len(_KNOWN.sub("", plain(text)).encode(errors="replace"))


def shown(text: str, limit: int = 20) -> str:
    """The start of a person's own text, safe to quote back to them."""
    start = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:limit])
    return start + "…" if len(text) > limit else start


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    if character.isascii():
        return character
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    category, name = unicodedata.category(character), unicodedata.name(character, "")
    digit = unicodedata.digit(character, None)
    if digit is not None:
        # Raised and lowered digits are pencil marks, which must not pass for entries.
        return character if "SCRIPT" in name else str(digit)
    if category in _INVISIBLE:
        return ""
    if name.startswith("BOX DRAWINGS"):
        return _border(name)
    if category[0] in "SP":
        return _punctuation(character, category, name)
    return _compatible(character)


def _border(name: str) -> str:
    if name.endswith("VERTICAL") and " AND " not in name:
        return "|"
    return "="


def _punctuation(character: str, category: str, name: str) -> str:
    if (compatible := _compatible(character)) != character:
        return compatible
    if category == "Pd":
        return "-"
    if category in _QUOTES or "QUOTATION" in name:
        return '"'
    return "." if _BLANK_SYMBOL.search(name) else character


def _compatible(character: str) -> str:
    """The ASCII of a full-width letter, an ellipsis or a no-break space; never a new digit."""
    spelling = unicodedata.normalize("NFKC", character)
    return spelling if spelling.isascii() and not re.search(r"\d", spelling) else character
