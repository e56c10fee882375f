"""The figures that collections print beside a board: its size, its number, its length."""

import re
from collections.abc import Iterator
from math import isqrt

_HEADING = re.compile(
    r"[^\W\d_]*+[\s:=]*+(\d{1,3})(?:[x×,;\s]++\1)?[.:)]?[\s,;]*+",
)
_LABEL = re.compile(r"[^\W\d_]*+\s*+\d{1,6}(?:[:)]|\.\s)")
_FIELD = re.compile(r"[^\s,;]+")
_FIGURE = re.compile(r"[0-9]{1,15}")
_MOST_FIGURES = 7


def is_heading(line: str) -> bool:
    """A size, as `3`, `3 3` or `3x3`, or a number, as `Board 12`."""
    return bool(_HEADING.fullmatch(line))


def is_title(line: str) -> bool:
    """Words with no figure, as in the header of a table."""
    return any(map(str.isalpha, line.replace("x", ""))) and not any(map(str.isdigit, line))


def without_figures(line: str) -> Iterator[str]:
    """The parts of a line that may be its board, the likeliest first."""
    if label := _LABEL.match(line):
        line = line[label.end() :]
        yield line
    for delimiter in "\t;,":
        widest = max(line.split(delimiter), key=len)
        if len("1 2 3 0") <= len(widest) < len(line) and _are_figures(line.replace(widest, "", 1)):
            line = widest
            yield line
    fields = _FIELD.findall(line)
    area = isqrt(len(fields)) ** 2
    # Five numbers are more likely a slip than a 2×2 with a figure.
    if area < 9:
        return
    for start in (1, 0):
        before, after = fields[:start], fields[start + area :]
        # A last number that could be a tile is one too many, and no length.
        if _are_figures(" ".join(before + after)) and (not after or int(after[0]) > area):
            yield " ".join(fields[start : start + area])


def _are_figures(text: str) -> bool:
    fields = _FIELD.findall(text)
    return len(fields) <= _MOST_FIGURES and all(map(_FIGURE.fullmatch, fields))
