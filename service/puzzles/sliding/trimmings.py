"""What surrounds the moves: a title, numbering, punctuation, emoji and linking words."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from service.puzzles.kind import Refusal
from service.puzzles.sliding.directions import ARROWS, Direction, are_directions
from service.text.phrases import Phrase

ANY_ARROW = re.compile(f"[{''.join(ARROWS.values())}]")
RIGHT_ARROW = re.compile(f"[{ARROWS[Direction.RIGHT]}]")
SEPARATOR = re.compile(
    r"""\([0-9]+\ moves\) | ^moves\b | \b(?:then|and|move|slide|tiles?)\b
    | the\ shortest\ way\ from\ here\ takes\ [0-9]+\ moves?
    | 然后 | 然後 | [向往](?=[上下左右])
    | [\s,;、。|/\[\](){}"'“”`•>!…–—-] | =>
    | (?<![0-9])\. | \.(?![0-9])  # Between digits, a full stop may be numbering a list.
    """,
    re.VERBOSE | re.MULTILINE,
)
NUMBERING = re.compile(r"(?<!\S)(?:step |move )?([0-9]{1,4})[.):](?!\.)(?=[^\S\n]*+\S)")
LATE_NUMBERING = re.compile(r"(?<![0-9])([0-9]{1,4})\.\s")
LINE_START = re.compile(r"^([0-9]+)[^0-9\n]+[0-9]", re.MULTILINE)
LINE_NUMBER = re.compile(r"^[^\S\n]*+([0-9]{1,4})(?![0-9])[.):]?", re.MULTILINE)
LIST_MARK = re.compile(r"(?<=[0-9])[.:]")
LABEL = re.compile(r"\A(?:(?:my |the )?(?:solution|answer|moves|path)(?: is| are)?\b|答案|解法)")
# In a symbol's Unicode name, these say that it could stand for a move, a count or an undoing.
MEANINGFUL = re.compile(r"ARROW|POINTING|TRIANGLE|DIGIT|NUMBER|KEYCAP|MULTIPLICATION|CROSS MARK")
TITLE_FIGURES = re.compile(
    r"\b[2-5] ?[x×] ?[2-5]\b|\b\d{4}-\d\d-\d\d|(?:#|\bpar |\bday )\d+|\b\d+[ -](?:moves|puzzle)"
)
TITLE_WORDS = re.compile(
    r"sliding|puzzle|solution|answer|moves|tiles|path|答案|解法|[华華]容道|滑[块塊]"
)

UNCLEAR_LIST = Phrase("It is not clear which numbers are tiles. Send the moves without numbering.")


def trimmed(text: str) -> str:
    """Only the moves of a lower-case text, with spaces between them."""
    return _spaced(_without_numbering(_body(text)))


def trimmed_each_way(text: str) -> Iterator[str]:
    """The same, with numbers that may count a list taken as tiles, and then as numbering."""
    body = _body(text)
    yield _spaced(LIST_MARK.sub(" ", body))
    for numbering in (NUMBERING, LINE_NUMBER):
        numbers = list(map(int, numbering.findall(body)))
        if numbers == list(range(1, len(numbers) + 1)):
            yield _spaced(numbering.sub(" ", body))


def _spaced(text: str) -> str:
    return SEPARATOR.sub(" ", _without_links(text))


def _body(text: str) -> str:
    return _without_emoji(LABEL.sub("", _without_title(_without_emoji(text))))


def _without_emoji(text: str) -> str:
    """Drop those at the ends of a line. Between two moves, one might mean something."""
    emoji = "".join(
        char
        for char in set(text)
        if unicodedata.category(char) in ("So", "Cn")
        and not ANY_ARROW.match(char)
        and not MEANINGFUL.search(unicodedata.name(char, ""))
    )
    return "\n".join(line.strip(f"{emoji} \t\r!.") for line in text.split("\n")).strip()


def _without_title(text: str) -> str:
    """Drop a line such as "Slide 3×3", then a label such as "Moves:", but never a possible move."""
    line, _, below = text.partition("\n")
    if below and not line.partition(":")[2].strip() and _is_title(line):
        text = below.lstrip()
    label, _, after = text.partition(":")
    return after.lstrip() if after and "\n" not in label and _is_title(label) else text


def _is_title(line: str) -> bool:
    if not (line.rstrip().endswith(":") or TITLE_WORDS.search(line) or TITLE_FIGURES.search(line)):
        return False
    words = re.findall(r"[\w'’]+", rest := TITLE_FIGURES.sub(" ", line))
    return not (
        re.search("[0-9]", rest) or ANY_ARROW.search(rest) or any(map(are_directions, words))
    )


def _without_numbering(text: str) -> str:
    """Drop the numbers of a list such as "1. up 2. left"."""
    if NUMBERING.match(text):
        _, *parts = NUMBERING.split(text)
        numbers, items = map(int, parts[::2]), parts[1::2]
        if any(b != a + 1 for a, b in pairwise(numbers)) or not _is_list(parts[0], items):
            raise Refusal(UNCLEAR_LIST)
        return "\n".join(items)
    # "1 5" above "2 8" is two moves, or four.
    if ["1", "2"] in (LINE_START.findall(text)[:2], LATE_NUMBERING.findall(text)[:2]):
        raise Refusal(UNCLEAR_LIST)
    return text


def _is_list(first_number: str, items: list[str]) -> bool:
    """In "5. 8" and "1. 2. 3" the full stops may only be separating tiles; in "1.5" too."""
    if len(items) == 1:
        return first_number == "1" and not items[0].strip().isdigit()
    return all(item.strip() for item in items)


def _without_links(text: str) -> str:
    """In "5 → 8 → 7" and "up → left", the arrows only join the moves."""
    between = RIGHT_ARROW.split(text)
    if any(ANY_ARROW.search(part) or not SEPARATOR.sub("", part) for part in between):
        return text
    return " ".join(between)
