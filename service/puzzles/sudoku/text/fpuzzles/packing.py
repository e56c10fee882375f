"""A link's payload: the JSON under LZString's `compressToBase64`."""

from typing import Any

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.text.fpuzzles.objects import LARGEST
from service.text.phrases import Phrase

LONGEST_PAYLOAD = 8192
"""A Killer's has about 1,000 characters.

The library cannot stop at a size, so this is what bounds its work. Each code gives at most one
character more than the longest before it, and the codes grow from 2 to 13 bits. So 8,192 × 6 bits
hold under 4,500 codes, which give at most 4,500² / 2 characters: ten million.
"""


def pack(text: str) -> str:
    """For ASCII."""
    return str(_library().compressToBase64(text))


def unpack(payload: str) -> str | None:
    """None if it is damaged or cut short. Whatever follows its end is not looked at."""
    if len(payload) > LONGEST_PAYLOAD:
        raise _too_large()
    try:
        text = _library().decompressFromBase64(payload)
    except (LookupError, UnboundLocalError):  # How the library meets what is no payload.
        return None
    if not text:
        return None
    if len(text) > LARGEST:
        raise _too_large()
    # JavaScript has packed an emoji as two halves.
    return str(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _library() -> Any:
    # Most runs of a command meet no link, and should not wait for this.
    from lzstring import LZString

    return LZString


def _too_large() -> Refusal:
    return Refusal(
        Phrase(
            "That link is too large: it can have {count} characters, which unpack to {size} KB.",
            count=LONGEST_PAYLOAD,
            size=LARGEST // 1024,
        )
    )
