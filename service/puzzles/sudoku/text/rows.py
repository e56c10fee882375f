"""Picking a grid's rows from among the borders, headers and prose of a text."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from statistics import mode

from service.puzzles.sudoku.grid import MINI
from service.puzzles.sudoku.shape import Shape
from service.puzzles.sudoku.text import refusals
from service.puzzles.sudoku.text.characters import CELLS, VACANT
from service.puzzles.sudoku.text.cutting import cut_into_rows, is_long, without_full_stop
from service.puzzles.sudoku.text.headers import counts_columns
from service.puzzles.sudoku.text.runs import Run

_RULE_MARKS = frozenset("-_*" + VACANT)


class Doubt(Enum):
    """Why a run may be no row. It stays only if the grid would be short of rows without it."""

    NONE = auto()
    SPACER = auto()
    """As wide as a row, but drawn with what both rules and empty cells are drawn with."""
    IN_PROSE = auto()
    """As wide as a row, but with words beside it."""
    MISFIT = auto()
    """Of another width, and not in the midst of the rows."""
    NO_ROW = auto()
    """A border or a figure, which never stays."""


Doubted = list[tuple[Run, Doubt]]


def pick_rows(runs: Sequence[Run], shape: Shape) -> list[Run]:
    """The runs that are rows or column numbers, sound or not, in their order."""
    side = shape.side
    runs = cut_into_rows(runs, side)
    wide = [run for run in runs if len(run) > side // 2]
    if not any(run.has_clue for run in wide):
        return [run for run in runs if len(run) == side and _RULE_MARKS.isdisjoint(run.cells)]
    pattern = _Pattern(wide, side)
    runs = [pattern.trimmed(run) for run in runs]
    doubted = _without(Doubt.NO_ROW, [(run, pattern.doubt(run)) for run in runs])
    if len(fitting := _without(Doubt.MISFIT, doubted)) >= side:
        _refuse_second_grid(doubted)
        doubted = fitting
    alone = _without(Doubt.IN_PROSE, doubted)
    if len(_below_headers(alone, side)) >= side and not _repeats_a_row(alone):
        doubted = alone
    if _spacers_part_bands(_below_headers(doubted, side), shape):
        doubted = _without(Doubt.SPACER, doubted)
    return [run for run, _ in doubted]


def _without(unwanted: Doubt, doubted: Doubted) -> Doubted:
    return [(run, doubt) for run, doubt in doubted if doubt is not unwanted]


def _below_headers(doubted: Doubted, side: int) -> Doubted:
    start = any(counts_columns(run, side) for run, _ in doubted[:1])
    stop = len(doubted) - any(counts_columns(run, side) for run, _ in doubted[-1:])
    return doubted[start:stop]


def _repeats_a_row(doubted: Doubted) -> bool:
    """A row that was pasted twice makes up the number, though another is still wanted."""
    return any(a.has_clue and a.cells == b.cells for (a, _), (b, _) in pairwise(doubted))


def _refuse_second_grid(doubted: Doubted) -> None:
    """So many misfits are not stray figures but the rows of a grid of another size."""
    misfits = [run for run, doubt in doubted if doubt is Doubt.MISFIT and run.has_clue]
    if sum(len(run) >= MINI.side for run in misfits) >= MINI.side - 1:
        raise refusals.several_grids()


def _spacers_part_bands(doubted: Doubted, shape: Shape) -> bool:
    """Whether the spacers stand where rules do: around the grid, or between all of its bands."""
    rows, places = 0, set()
    for _, doubt in doubted:
        if doubt is Doubt.SPACER:
            places.add(rows)
        else:
            rows += 1
    between_bands = set(range(shape.box_height, shape.side, shape.box_height))
    return rows == shape.side and places - {0, rows} in (set(), between_bands)


class _Pattern:
    """What most rows of a text look like."""

    def __init__(self, wide: Sequence[Run], side: int) -> None:
        self.side = side
        surroundings = Counter(run.surroundings for run in wide)
        self.labels = {words for words, count in surroundings.items() if count > side // 2}
        clued = [run for run in wide if run.has_clue]
        sure = [run for run in clued if self.stands_alone(run)] or clued
        self.width = mode(map(len, sure))
        self.grouping = mode(run.grouping for run in sure)
        self.is_regular = sum(run.grouping == self.grouping for run in sure) > len(sure) // 2
        self.is_spreadsheet = mode(run.delimiter for run in sure) == "\t"
        typical = sure if self.is_spreadsheet else [run for run in sure if len(run) == self.width]
        self.marks = frozenset("".join(run.cells for run in typical))
        alike = [run for run in wide if len(run) == self.width and self.stands_alone(run)]
        lines = [run.line for run in typical + alike]
        self.first_line, self.last_line = min(lines), max(lines)

    def stands_alone(self, run: Run) -> bool:
        """Whether nothing is beside the run but a label like those of the other rows."""
        return run.is_bare or run.surroundings in self.labels

    def trimmed(self, run: Run) -> Run:
        """Drop what belongs to the sentence around a row: "Day 12 -", or a full stop."""
        if run.line >= self.last_line and run.cells[-1] not in self.marks:
            run = without_full_stop(run, self.width)
        if self.stands_alone(run) or not self.is_regular or len(run) >= 3 * self.side:
            return run
        start, stop = 0, len(run.groups)
        if run.before and not run.before.endswith(":"):
            while stop - start > 1 and self._is_figure(run.groups[start]):
                start += 1
        while run.after and stop - start > 1 and self._is_figure(run.groups[stop - 1]):
            stop -= 1
        return run.part(start, stop)

    def _is_figure(self, group: str) -> bool:
        if not CELLS.issuperset(group):
            return False
        is_dash = group == "-" and group not in self.marks
        return is_dash or (len(group) not in self.grouping and len(group) < self.side - 1)

    def doubt(self, run: Run) -> Doubt:
        if run.has_clue and len(run) > self.side**2 // 2:
            return Doubt.NONE
        if not self.stands_alone(run):
            return self._doubt_in_prose(run)
        if not run.has_clue and run.is_bare:
            return self._doubt_without_clues(run)
        is_trimmed = self.is_spreadsheet and set(run.grouping) == {1}
        if len(run) == self.width or is_long(run, self.side) or is_trimmed:
            return Doubt.NONE
        reach = 1 if abs(len(run) - self.width) == 1 else 0
        is_among_rows = self.first_line - reach <= run.line <= self.last_line + reach
        return Doubt.NONE if is_among_rows else Doubt.MISFIT

    def _doubt_in_prose(self, run: Run) -> Doubt:
        # Words may lead into the first row and follow the last. Below the rows, they bring figures.
        is_below = run.line > self.last_line and len(run.before) > 1
        is_near = self.first_line - 2 <= run.line <= self.last_line + 2
        is_title = not run.has_clue if run.delimiter else run.before.startswith("#")
        if is_below or is_title or not is_near:
            return Doubt.NO_ROW
        if len(run) == self.width and CELLS.issuperset(run.cells):
            return Doubt.IN_PROSE
        is_alike = len(run) > self.side // 2 and (run.delimiter or abs(len(run) - self.width) <= 3)
        return Doubt.MISFIT if run.has_clue and is_alike else Doubt.NO_ROW

    def _doubt_without_clues(self, run: Run) -> Doubt:
        is_rule = not (_RULE_MARKS - self.marks).isdisjoint(run.cells)
        if is_rule or abs(len(run) - self.width) > 2:
            return Doubt.NO_ROW
        if len(run) != self.width:
            return Doubt.MISFIT
        return Doubt.SPACER if _RULE_MARKS.issuperset(run.cells) else Doubt.NONE
