"""What every reader of a format takes and gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.grid import EMPTY
from service.puzzles.sudoku.text.fpuzzles.reading import Setting
from service.puzzles.sudoku.text.reader import read_grid
from service.text.phrases import Phrase, Text

MOST_BROKEN = 2000


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Found:
    """One puzzle of a file: its grid, or else why it cannot be read."""

    line: int
    grid: str | None = None
    refusal: Text | None = None
    filled: str | None = None
    """The grid with a player's entries or its solution, where the file has those too."""
    layout: Literal["line", "rows", "pencil marks"] = "line"
    is_turned: bool = False
    """A 6×6 with tall boxes has had its rows and columns swapped, which makes them wide."""
    setting: Setting | None = None
    """None unless it came as a setter's JSON or link."""

    @property
    def rules_text(self) -> str:
        return self.setting.rules_text if self.setting else ""


def as_free_text(line: int, text: str) -> Found:
    try:
        return Found(line, read_grid(text))
    except Refusal as refusal:
        return Found(line, refusal=refusal.reason)


def unless_hopeless(puzzles: Iterable[Found]) -> list[Found]:
    """A megabyte holds 100,000 broken puzzles, and saying what is wrong with each takes long."""
    found, broken = [], []
    for each in puzzles:
        found.append(each)
        if each.grid is None:
            broken.append(each)
        if len(broken) > MOST_BROKEN:
            raise Refusal(
                Phrase(
                    "More than {most} of those puzzles cannot be read. On line {line}: {reason}",
                    most=MOST_BROKEN,
                    line=broken[0].line,
                    reason=broken[0].refusal,
                )
            )
    return found


def keeps_clues(puzzle: str, grid: str) -> bool:
    return len(puzzle) == len(grid) and all(
        clue in (EMPTY, digit) for clue, digit in zip(puzzle, grid, strict=True)
    )
