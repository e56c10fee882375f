"""A JSON object amid other text."""

import json
import re
from typing import Any

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.text.characters import shown
from service.puzzles.sudoku.text.fpuzzles.fields import Object
from service.text.phrases import Phrase

LARGEST = 64 * 1024
"""In characters. A Killer has about 5,000, even with a value on each line."""
DEEPEST = 16

_CUT_WORD = re.compile(r"[a-z]{0,4}")
_BREAK = re.compile(r"[\r\n]")
_NEXT_LINE = re.compile(r"[\r\n]++([ \t]*+)([^\r\n]?)[^\r\n]*+")


def object_at(text: str, start: int = 0) -> tuple[Object, int]:
    """The object whose brace stands there, and where it ends; or `Refusal`."""
    window = text[start : start + LARGEST]
    try:
        found, length = _DECODER.raw_decode(window)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        raise _broken(window, error) from None
    except ValueError:  # A number of thousands of digits.
        raise _too_large() from None
    if _is_too_deep(found):
        raise _too_deep()
    return found, start + length


def end_of_line(text: str, start: int) -> int:
    return found.start() if (found := _BREAK.search(text, start)) else len(text)


def end_of_ruin(text: str, start: int, indent: int) -> int:
    """A broken object takes its line, and those below that look like more of it."""
    end = end_of_line(text, start)
    while line := _NEXT_LINE.match(text, end):
        if len(line[1]) <= indent and line[2] not in "\"“'[]},":
            break
        end = line.end()
    return end


def _without_repeats(pairs: list[tuple[str, Any]]) -> Object:
    """Of two lists of cages, a parser would keep only the last."""
    found: Object = {}
    for key, value in pairs:
        if key in found:
            raise Refusal(Phrase("That JSON has “{key}” twice.", key=shown(key)))
        found[key] = value
    return found


# Not strict, since a chat or an editor may have broken a line inside the rules.
_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False)


def _is_too_deep(found: Object) -> bool:
    level: list[Any] = [found]
    for _ in range(DEEPEST):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inside for each in values if isinstance(each, dict | list)]
    return bool(level)


def _broken(window: str, error: json.JSONDecodeError) -> Refusal:
    rest = window[error.pos :].strip()
    # A cut within `false` leaves a few letters, and one within a string leaves it open.
    if not (_CUT_WORD.fullmatch(rest) or error.msg.startswith("Unterminated")):
        before, after = window[: error.pos].rstrip()[-12:], rest[:100]
        place = shown(" ".join(f"{before} {after}".split()), 32)
        return Refusal(Phrase("That JSON is broken where it says: {place}", place=place))
    if len(window) == LARGEST:
        return _too_large()
    return Refusal(Phrase("That JSON stops before its end. Copy all of it, or give it as a file."))


def _too_large() -> Refusal:
    return Refusal(
        Phrase("That JSON is too large: one puzzle can have {size} KB.", size=LARGEST // 1024)
    )


def _too_deep() -> Refusal:
    return Refusal(
        Phrase("That JSON is nested too deeply: the limit is {count} levels.", count=DEEPEST)
    )
