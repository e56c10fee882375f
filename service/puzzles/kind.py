"""The one interface that a kind of puzzle implements.

Grids, solutions and a player's progress cross it as text, in a form that only the kind reads.
A grid may also hold the puzzle's own rules. Progress begins as `start(grid)`, which does not, and
is always an answer that the kind can read.
A cell is its index in the grid, counted row by row from 0.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from random import Random
from typing import Any, Protocol, runtime_checkable

from service.puzzles.drawing import Drawing
from service.puzzles.hint import Hint
from service.text.dates import roughly
from service.text.phrases import Text

MAX_ANSWER_BYTES = 16 * 1024


class Refusal(Exception):
    """An answer that cannot be judged. It costs the player nothing, and `reason` says why."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class GenerationFailed(Exception):
    """The generator used up its tries without finding a puzzle of the level."""


@dataclass(frozen=True)
class Series:
    """Levels that share their rules. Menus list them together, under these words."""

    title: Text
    aim: Text
    """What to do, in a line. For a variant, the rule that it adds."""
    headline: Text
    """Greets a newcomer to a club whose day begins with it."""
    variant: str | None = None
    """What it adds to the kind's rules. Its levels are in no default line-up."""


@dataclass(frozen=True)
class Level:
    name: str
    title: Text
    series: Series
    worth: int
    """The points that the slowest ranked solve earns."""
    typical: timedelta
    """The score that earns one and a half times `worth`."""
    speed_run: timedelta | None = None
    """The score to beat for that achievement, where the level offers it."""
    feats: frozenset[str] = frozenset()
    """What else it can earn that not every level can: `par`, or families of techniques."""
    daily: bool = True
    """False for a level that is only for practice."""
    difficulty: Text | None = None
    """What is left of the title where the series is named already."""
    quick_to_generate: bool = False
    """Whether that takes only a few milliseconds."""
    slow_hints: bool = False
    """Whether a hint can take a search of tens of milliseconds."""
    effort: timedelta | None = None
    """What its generated puzzles are kept near, where the kind can estimate that."""

    @property
    def variant(self) -> str | None:
        return self.series.variant

    @property
    def length(self) -> Text:
        return roughly(self.effort or self.typical)


@dataclass(frozen=True)
class Puzzle:
    level: str
    grid: str
    solution: str
    rating: float
    techniques: tuple[str, ...] = ()
    par: int | None = None
    """The proved fewest moves, where moves count."""
    rules_text: str = ""
    """The rules in its setter's own words. It is a user's text, and nothing is judged by it."""
    effort_seconds: int | None = None
    """What a typical player needs, where the kind can estimate that."""


class Verdict(StrEnum):
    SOLVED = "solved"
    WRONG = "wrong"
    INCOMPLETE = "incomplete"


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    progress: str
    message: Text
    cells: tuple[int, ...] = ()
    """The cells that break a rule. Finding them takes no knowledge of the solution."""


class Kind(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def levels(self) -> Sequence[Level]: ...

    @property
    def can_check(self) -> bool:
        """Whether a position can be wrong, so that `check` has something to find."""

    @property
    def facts(self) -> Mapping[str, object]:
        """What its board's script is told, as JSON, so that it need not know it by heart."""

    def generate(self, level: str, random: Random) -> Puzzle:
        """Make a puzzle fit to be a daily, or raise `GenerationFailed`."""

    def start(self, grid: str) -> str:
        """The progress before any move."""

    def added_rules(self, grid: str) -> Mapping[str, Text]:
        """For each variant that the puzzle is of, its rule in a sentence."""

    def rules_as_data(self, grid: str) -> dict[str, Any] | None:
        """The same for other programs, as JSON. None unless it is a variant."""

    def fastest_human(self, puzzle: Puzzle) -> timedelta:
        """The time that no person solves this puzzle in less than."""

    def moves_made(self, progress: str) -> int | None:
        """How many moves count against par; None where moves do not count."""

    def headway(self, grid: str, progress: str) -> tuple[int, int]:
        """So many done, of so many. A rival sees it, so it owes nothing to a secret solution."""

    def as_text(self, grid: str, progress: str) -> str:
        """Lay a position out for a person to copy, fill in and send back."""

    def likeness(self, puzzle: Puzzle, answer: str) -> float | None:
        """From 0 to 1, how well an answer fits this puzzle; None if that does not show."""

    def gives_away(self, puzzle: Puzzle, text: str) -> bool:
        """Whether a text shows most of the grid or of a solution, amid whatever else."""

    def judge(
        self, puzzle: Puzzle, progress: str, answer: str, going_on: bool = False
    ) -> Judgement:
        """Read an answer as a person typed it, or raise `Refusal`.

        In a conversation, `going_on` says that moves follow the progress instead of replacing it.
        """

    def notes_after(self, grid: str, notes: str, before: str, after: str) -> str:
        """The notes that a player keeps once their progress has changed."""

    def check(self, puzzle: Puzzle, progress: str) -> Hint:
        """Name the entries that differ from the solution; `targets` is empty if there are none."""

    def noted(self, grid: str, progress: str, notes: str) -> str:
        """All that a hint needs to know of a player's notes, in brief; "" if that is nothing."""

    def hint(self, puzzle: Puzzle, progress: str, noted: str = "") -> Hint:
        """Teach the next move from an unsolved position."""

    def rest_of(self, puzzle: Puzzle, hint: Hint, progress: str, noted: str = "") -> Hint | None:
        """An earlier hint or check as it applies now; None once it has been dealt with.

        It is given free, so it must tell nothing that the earlier one did not.
        """

    def walkthrough(self, puzzle: Puzzle) -> Sequence[Hint]:
        """Teach every move from the start to the solution."""

    def solved(self, grid: str, solution: str) -> Hint:
        """The end of a walk-through: the solved position, and a last word."""

    def draw(self, grid: str, progress: str) -> Drawing: ...

    def draw_step(self, grid: str, step: Hint) -> Drawing:
        """The position that a step speaks of, with its reasoning marked."""

    def draw_hint(self, grid: str, progress: str, hint: Hint) -> Drawing:
        """The same on a player's own position, where nothing is filled in for them."""


@dataclass(frozen=True)
class Placement:
    progress: str
    """With the digit if it is right, and otherwise as it was."""
    right: bool
    completes: bool = False
    """Whether it took the last empty cell of a part of the grid, such as a row."""


@runtime_checkable
class FilledByCell(Protocol):
    """What a kind also implements if each of its cells can be judged alone."""

    def place(self, puzzle: Puzzle, progress: str, cell: int, digit: int) -> Placement:
        """Try a digit in an empty cell, or raise `Refusal`."""


@runtime_checkable
class Reviewed(Protocol):
    """What a kind also implements for a review. Its progress then has a character a cell."""

    def crux(self, puzzle: Puzzle) -> Hint:
        """The hardest step that the puzzle needs."""

    def name_of(self, grid: str, cell: int) -> str: ...
