"""Make Killers: cut a solution into cages, and cut again wherever the sums leave it open."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import cast

from service.puzzles.sudoku.bits import Candidate, digit_of, members
from service.puzzles.sudoku.board import board_of
from service.puzzles.sudoku.cages.cutting import Cages, Cutter
from service.puzzles.sudoku.cages.hidden_sums import hidden_by
from service.puzzles.sudoku.cages.narrowing import State, narrowed
from service.puzzles.sudoku.cages.sums import Sum
from service.puzzles.sudoku.filling import full_grid
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, grid_with
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.rules import Cage
from service.puzzles.sudoku.stepping import steps
from service.puzzles.sudoku.techniques.step import Step

RECUTS_PER_SOLUTION = 60
FEW_HIDDEN = 2
"""The most innies or outies of a medium step."""
WORTH_GRADING = 300
"""Candidates. Where medium sums leave fewer, other medium steps nearly always finish the grid."""


@dataclass(frozen=True)
class KillerRecipe:
    floor: float
    typical: float
    ceiling: float
    sizes: tuple[int, ...]
    """Of cages, each as often as it is wanted."""
    most_hidden: int
    """The empty innies or outies that the level reckons with."""
    givens: int = 0
    """The fewest. A level that has any gets as many more as it needs."""

    def drafts(self, random: Random) -> Iterator[str]:
        solution = full_grid(board_of(CLASSIC).cover, random)
        cutter = Cutter([1 << digit_of(each) for each in solution], self.sizes, random)
        if not (cages := self._telling(cutter, random)):
            return
        if self.givens:
            yield self._with_givens(_grid(cages), solution, random)
        elif self.most_hidden > FEW_HIDDEN:
            yield from map(_grid, self._ever_harder(cages, cutter, random))
        else:
            yield _grid(cages)

    def admits(self, path: list[Step]) -> bool:
        return any(step.rating > self.floor for step in path)

    def oddity(self, grid: str, rating: float) -> float:
        return abs(rating - self.typical)

    def _telling(self, cutter: Cutter, random: Random) -> Cages | None:
        """Cages from which every digit follows. A new cut stays if it leaves no more in doubt."""
        if not (cages := cutter.whole()):
            return None
        stall = _Sums(cages).stall(self.most_hidden)
        for _ in range(RECUTS_PER_SOLUTION):
            if not stall.empty:
                return cages
            if recut := cutter.recut(cages, random.choice(members(stall.empty))):
                tried = _Sums(recut).stall(self.most_hidden)
                if _doubt(tried) <= _doubt(stall):
                    cages, stall = recut, tried
        return None

    def _ever_harder(self, cages: Cages, cutter: Cutter, random: Random) -> Iterator[Cages]:
        """Other such cages, each leaving more in doubt than the last for one who sees less."""
        most = _doubt(_Sums(cages).stall(FEW_HIDDEN))
        for _ in range(RECUTS_PER_SOLUTION):
            if recut := cutter.recut(cages, random.choice(CLASSIC.cells)):
                sums = _Sums(recut)
                doubt = _doubt(sums.stall(FEW_HIDDEN))
                if doubt >= most and not sums.stall(self.most_hidden).empty:
                    if doubt > max(most, WORTH_GRADING):
                        yield recut
                    cages, most = recut, doubt

    def _with_givens(self, grid: str, solution: list[Candidate], random: Random) -> str:
        """One in each of some cages, and then wherever the level's techniques stall."""
        position = Position.of(grid)
        cages = random.sample(list(position.board.cages), self.givens)
        given = [solution[random.choice(members(cage))] for cage in cages]
        start = position = position.place_all(given)
        while True:
            for step in steps(position, self.ceiling):
                position = step.after
            if not position.empty:
                return grid_with(start.digits, start.board.rules)
            needed = solution[random.choice(members(position.empty))]
            start, position = start.place(needed), position.place(needed)


class _Sums:
    """How far singles and sums lead with some cages: far quicker than the ladder, never further."""

    def __init__(self, cages: Cages) -> None:
        board = board_of(CLASSIC)
        self.cover, self.state = board.cover, State.blank(board.cover)
        self.used = [Sum(total, [cage]) for cage, total in cages.items()]
        self.unused = hidden_by(board, cages)

    def stall(self, most_hidden: int) -> State:
        """Asked again with more, it goes on from there."""
        while True:
            self.state = cast(State, narrowed(self.cover, self.state, self.used))
            simple = [each for each in self.unused if each.is_simple(self.state.empty, most_hidden)]
            if not simple:
                return self.state
            self.used += [each.sum for each in simple]
            self.unused = [each for each in self.unused if each not in simple]


def _grid(cages: Cages) -> str:
    in_order = sorted(Cage(members(cells), total) for cells, total in cages.items())
    return grid_with(EMPTY * len(CLASSIC.cells), replace(CLASSIC, cages=tuple(in_order)))


def _doubt(state: State) -> int:
    return sum(map(int.bit_count, state.choices))
