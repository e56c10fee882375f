"""Runs of cells, and the words around them. Nothing here knows how large the grid is."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, groupby, zip_longest
from typing import NamedTuple

from service.puzzles.sudoku.grid import SHAPES
from service.puzzles.sudoku.text.characters import CELLS, CLUES, VACANT, plain, split_lines
from service.puzzles.sudoku.text.tables import mark_empty_fields, without_blank_header

SIDES = frozenset(shape.side for shape in SHAPES)

_SEPARATORS = r"""\s|!,;:/\\\[\](){}<>"'`+=&"""
_WORD = re.compile(
    rf"""
      (?P<rule> (?<!\S) (?=[^\s+=]*+[+=]) [-+=|.:'*_]++ (?!\S) )
    | (?P<figure> (?<![^\s(\[,;"]) (?:
          \d\d?:\d\d(?::\d\d)?                                      # a time
        | (?:19|20)\d\d (?:[-./][01]\d[-./]|[01]\d) [0-3]\d         # a date, year first
        | [0-3]\d [-./] [0-3]\d [-./] (?:19|20)\d\d                 # a date, year last
        | 9x9 | 6x6
        | [:;]-[()DP] | <3                                          # a smiley
      ) (?![^\s)\],;:!"]) )
    | [^{_SEPARATORS}]+
    """,
    re.VERBOSE,
)
_QUOTE_MARKS = re.compile(r"^(?: ?>)+ ?")
_NOTHING = re.compile(
    r"""\b(?:null|none|nil|nan)\b | \[\ \] | (?<![^\s,;(\[{]) (["'])\ ?\1 (?![^\s,;)\]}])""",
    re.VERBOSE | re.IGNORECASE,
)
_BOLD_CELLS = re.compile(r"\*\*([\d.]|[\d.]{3}|[\d.]{6}|[\d.]{9})\*\*")
_STRESSED_GRID = re.compile(r"(?<![\w*.])(\*\*?|__?)([\d.]{36}|[\d.]{81})\1(?![\w*])")
_BOLD_WORDS = re.compile(r"(?<![\w*])\*\*([^\W\d_][^*]*+)\*\*(?![\w*])")
_DECIMAL = re.compile(rf"\d\.0*|{VACANT}")
_NUMBER_OR_LONE_LETTER = re.compile(r"\d+(?:st|nd|rd|th)?|\b\w\b")
_LETTERS_OR_SYMBOLS = re.compile(rf"(?![xXoO])[^-\d._*?{VACANT}]*")


@dataclass(frozen=True)
class Run:
    """Cells that follow each other on a line, in the groups that they were typed in."""

    groups: tuple[str, ...]
    gaps: tuple[str, ...]
    """What stands between each group and the next."""
    line: int
    before: str = ""
    after: str = ""
    delimiter: str = ""
    """What parts the fields, if the line belongs to a table."""

    @cached_property
    def cells(self) -> str:
        return "".join(self.groups)

    @property
    def grouping(self) -> tuple[int, ...]:
        return tuple(map(len, self.groups))

    @property
    def has_clue(self) -> bool:
        return not CLUES.isdisjoint(self.cells)

    @property
    def is_bare(self) -> bool:
        return not (self.before or self.after)

    @property
    def surroundings(self) -> tuple[str, ...]:
        """The words beside the run, less whatever changes from one row's label to the next."""
        return tuple(_NUMBER_OR_LONE_LETTER.sub("#", words) for words in (self.before, self.after))

    @property
    def crowded_field(self) -> str:
        """In a table, the first field that holds more than one cell."""
        if not self.delimiter:
            return ""
        ends = ("\n" if self.delimiter in gap else "" for gap in self.gaps)
        fields = "".join(chain(*zip_longest(self.groups, ends, fillvalue=""))).split("\n")
        return next((field for field in fields if len(field) > 1), "")

    def __len__(self) -> int:
        return len(self.cells)

    def part(self, start: int, stop: int) -> "Run":
        """The run of just these groups."""
        return replace(self, groups=self.groups[start:stop], gaps=self.gaps[start : stop - 1])


class _Word(NamedTuple):
    gap: str
    text: str
    is_cells: bool


def find_runs(text: str) -> list[Run]:
    # A grid inside a JSON string has its line breaks escaped.
    lines = split_lines(text.replace("\\r", "").replace("\\n", "\n"))
    # A line costs about the same however short, and thousands fit in a text only by repeating.
    cleaned = {line: _without_markup(plain(line)) for line in set(lines)}
    lines = without_blank_header([cleaned[line] for line in lines])
    found = {line: list(_runs_in(line)) for line in set(lines)}
    return [run_at(number) for number, line in enumerate(lines, 1) for run_at in found[line]]


def _without_markup(line: str) -> str:
    """Drop quoting, and the stars and underscores that cannot be empty cells."""
    return _BOLD_WORDS.sub(r"\1", _STRESSED_GRID.sub(r"\2", _QUOTE_MARKS.sub("", line)))


def _runs_in(line: str) -> Iterator[Callable[[int], Run]]:
    """Each lacks only the number of its line."""
    line, delimiter = mark_empty_fields(_NOTHING.sub(VACANT, line))
    words = _mend_slips(list(_words(line)))
    stretches = _stretches(words)
    for index, stretch in enumerate(stretches):
        if not stretch[0].is_cells:
            continue
        before = _spell(stretches[index - 1]) + ":" * _is_heading(stretch) if index else ""
        after = _spell(stretches[index + 1]) if index + 1 < len(stretches) else ""
        groups = _whole_numbers(tuple(word.text for word in stretch))
        gaps = tuple(word.gap.strip(" ") for word in stretch[1:])
        yield partial(Run, groups, gaps, before=before, after=after, delimiter=delimiter)


def _words(line: str) -> Iterator[_Word]:
    end, follows_prose = 0, False
    for match in _WORD.finditer(line):
        if match["rule"]:
            continue
        gap, text, end = line[end : match.start()], match[0], match.end()
        # As in "Day 359: ", where the colon shows that the number is no cell.
        ends_heading = follows_prose and len(text) < min(SIDES) and line.startswith(": ", end)
        words = [_Word(gap, text, False)] if match["figure"] or ends_heading else _split(gap, text)
        follows_prose = not words[-1].is_cells
        yield from words


def _split(gap: str, text: str) -> list[_Word]:
    """Tell cells from prose, and part the two where they were typed with no space between."""
    if bold := _BOLD_CELLS.fullmatch(text):
        text = bold[1]
    if CELLS.issuperset(text):
        return [_Word(gap, text, True)]
    start = _prose_length(text)
    stop = len(text) - _prose_length(text[::-1])
    middle = text[start:stop]
    strays = set(middle) - CELLS
    if len(middle) < min(SIDES) - 1 or len(strays) > 1 + len(middle) // 8:
        return [_Word(gap, text, False)]
    words = [
        _Word(gap, text[:start], False),
        _Word("" if start else gap, middle, True),
        _Word("", text[stop:], False),
    ]
    return [word for word in words if word.text]


def _prose_length(text: str) -> int:
    match = _LETTERS_OR_SYMBOLS.match(text)
    return match.end() if match else 0


def _mend_slips(words: list[_Word]) -> list[_Word]:
    """Count a mistyped cell in the midst of others as a cell, so that it can be pointed out."""
    stretches = _stretches(words)
    for index in range(1, len(stretches) - 1):
        left, (word, *others), right = stretches[index - 1 : index + 2]
        if word.is_cells or others:
            continue
        strays = sum(character not in CELLS for character in word.text)
        is_next_label = _length(left) in SIDES and _length(right) >= min(SIDES)
        if strays == 1 and len(word.text) <= 3 and not is_next_label and not _is_heading(right):
            stretches[index] = [word._replace(is_cells=True)]
    return [word for stretch in stretches for word in stretch]


def _is_heading(following: list[_Word]) -> bool:
    return ":" in following[0].gap


def _stretches(words: list[_Word]) -> list[list[_Word]]:
    return [list(stretch) for _, stretch in groupby(words, key=lambda word: word.is_cells)]


def _length(words: list[_Word]) -> int:
    return sum(len(word.text) for word in words)


def _spell(words: list[_Word]) -> str:
    return " ".join(word.text for word in words)


def _whole_numbers(groups: tuple[str, ...]) -> tuple[str, ...]:
    """Read 8.0 as 8, where a program wrote every cell so."""
    if len(groups) >= min(SIDES) and all(map(_DECIMAL.fullmatch, groups)):
        return tuple(group[0] for group in groups)
    return groups
