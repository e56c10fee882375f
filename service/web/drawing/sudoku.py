"""A Sudoku with a step of reasoning marked on it, for `diagrams/sudoku.html`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from service.club.play.hints import Walkthrough
from service.puzzles.kind import Hint
from service.puzzles.sudoku.bits import Marks, cell_of, digit_of, members, union
from service.puzzles.sudoku.grid import EMPTY, Shape, shape_of
from service.puzzles.sudoku.ladder import TECHNIQUES
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.step import Family, Step
from service.text.phrases import Phrase
from service.web.drawing.frames import Frame

CellDigits = Sequence[tuple[int, int]]

CELL = 12
"""The side of a cell, in the units of the drawing."""
CANDIDATE_PITCH = 3.5


@dataclass(frozen=True)
class Glyphs:
    """Digits for one `<text>`, which places each by itself: far smaller than an element each."""

    text: str
    xs: Sequence[float]
    ys: Sequence[float]


@dataclass(frozen=True)
class Diagram:
    clues: str
    digits: str
    """The clues, and whatever has been entered."""
    area: Sequence[int] = ()
    pattern: Sequence[int] = ()
    targets: Sequence[int] = ()
    candidates: CellDigits = ()
    removed: CellDigits = ()

    @cached_property
    def shape(self) -> Shape:
        return shape_of(self.clues)

    @property
    def size(self) -> int:
        return CELL * self.shape.side

    @property
    def rows(self) -> list[str]:
        return ["".join(self.digits[cell] for cell in row.cells) for row in self.shape.rows]

    @property
    def given(self) -> CellDigits:
        return [(cell, int(clue)) for cell, clue in enumerate(self.clues) if clue != EMPTY]

    @property
    def entered(self) -> CellDigits:
        return [
            (cell, int(digit))
            for cell, digit in enumerate(self.digits)
            if digit != self.clues[cell]
        ]

    def ruling(self, across: int = 1, down: int = 1) -> str:
        """The path of the lines around blocks of so many cells."""
        upright = (f"M{x} 0V{self.size}" for x in range(0, self.size + 1, CELL * across))
        level = (f"M0 {y}H{self.size}" for y in range(0, self.size + 1, CELL * down))
        return "".join([*upright, *level])

    def squares(self, cells: Sequence[int]) -> str:
        return "".join(f"M{x} {y}h{CELL}v{CELL}h-{CELL}z" for x, y in map(self._corner, cells))

    def large(self, placed: CellDigits) -> Glyphs:
        return self._glyphs(placed, pitch=0)

    def small(self, placed: CellDigits) -> Glyphs:
        """Each digit where a telephone's keypad has it."""
        return self._glyphs(placed, CANDIDATE_PITCH)

    def _glyphs(self, placed: CellDigits, pitch: float) -> Glyphs:
        xs, ys = [], []
        for cell, digit in placed:
            (left, top), (row, column) = self._corner(cell), divmod(digit - 1, 3)
            xs.append(left + CELL // 2 + pitch * (column - 1))
            ys.append(top + CELL // 2 + pitch * (row - 1))
        return Glyphs("".join(str(digit) for _, digit in placed), xs, ys)

    def _corner(self, cell: int) -> tuple[int, int]:
        return CELL * self.shape.column_of(cell), CELL * self.shape.row_of(cell)


def diagram_of(step: Step) -> Diagram:
    """The candidates before a step, with the digit that it places or those that it removes."""
    before, found = step.before, step.deduction
    targets = () if found.places is None else (cell_of(found.places),)
    return Diagram(
        clues=before.grid,
        digits=step.after.grid,
        area=members(union(found.units)),
        pattern=members(found.cells),
        targets=targets,
        candidates=_cell_digits(before.marks & ~found.removes, without=targets),
        removed=_cell_digits(found.removes),
    )


def frames(walkthrough: Walkthrough) -> list[Frame]:
    solved = Frame(
        Phrase("Solved"),
        Phrase("Every cell is filled, and no step was a guess."),
        Diagram(walkthrough.grid, walkthrough.solution),
    )
    return [*(_frame(walkthrough, step) for step in walkthrough.steps), solved]


def _frame(walkthrough: Walkthrough, step: Hint) -> Frame:
    harder = TECHNIQUES[step.technique].family is not Family.SINGLES
    digits = "".join(
        walkthrough.solution[cell] if cell in step.targets else digit
        for cell, digit in enumerate(step.position)
    )
    # A single is found from the digits alone, and pencil marks would only hide them.
    marks = Position.of(step.position).marks if harder else 0
    candidates = _cell_digits(marks, without=step.targets)
    diagram = Diagram(walkthrough.grid, digits, step.area, step.pattern, step.targets, candidates)
    return Frame(step.title, step.text, diagram, step.technique, harder)


def _cell_digits(marks: Marks, without: Sequence[int] = ()) -> CellDigits:
    return [
        (cell_of(mark), digit_of(mark)) for mark in members(marks) if cell_of(mark) not in without
    ]
