"""The values of a setter's JSON, none of which can be trusted to have the type that it should."""

import unicodedata
from typing import Any

from service.puzzles.kind import Refusal
from service.text.phrases import Phrase

Object = dict[str, Any]

_JOINERS = "\u200c\u200d"


def malformed(key: str) -> Refusal:
    return Refusal(Phrase("Its “{key}” is not as f-puzzles writes it. Export it again.", key=key))


def objects_in(value: object, key: str) -> list[Object]:
    if not (isinstance(value, list) and all(isinstance(each, dict) for each in value)):
        raise malformed(key)
    return value


def number_in(value: object) -> int | None:
    """A small whole number, be it written 15, 15.0 or "15"."""
    text = str(value).strip().removesuffix(".0") if isinstance(value, int | float | str) else ""
    return int(text) if text.isdecimal() and len(text) <= 3 else None


def words_in(value: object, key: str, longest: int) -> str:
    """With nothing that a terminal would obey or a database refuse, and cut short visibly."""
    if isinstance(value, list | dict) and value:
        raise malformed(key)
    written = unicodedata.normalize("NFC", str(value or ""))
    lines = (" ".join("".join(filter(_is_text, line)).split()) for line in written.splitlines())
    paragraphs = (part.strip() for part in "\n".join(lines).split("\n\n"))
    text = "\n\n".join(filter(None, paragraphs))
    return text if len(text) <= longest else text[: longest - 1] + "…"


def _is_text(character: str) -> bool:
    is_needed = character.isspace() or character in _JOINERS
    return is_needed or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
