"""From nothing to a set of clues: fill a grid, pick enough clues, dig out those it can spare.

Clues come and go in pairs that a half turn of the grid exchanges, which keeps them symmetric.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random

from service.puzzles.sudoku.bits import Candidate, Cells, bits, cell_of
from service.puzzles.sudoku.cover import SOLVED, Cover, Tally, cover_of
from service.puzzles.sudoku.grid import grid_with
from service.puzzles.sudoku.rules import Rules
from service.puzzles.sudoku.solver import completions, digits_from

MOST_FILLINGS = 100


class NoSolution(Exception):
    """Some jigsaws have none, or too few to hit on."""


@dataclass(eq=False)
class Pair:
    clues: set[Candidate]
    """Two, except at the centre of the grid."""
    cells: Cells
    tally: Tally
    flags: int
    """Those of the constraints that the clues meet."""
    ambiguities: list[Cells] = field(default_factory=list)
    """Sets of cells, found on removing this pair, that can be filled in a second way."""

    def is_known_to_be_needed(self, given: Cells) -> bool:
        """Whether it is all that keeps some set of cells from being filled in a second way."""
        others = given ^ self.cells
        return 0 in [cells & others for cells in self.ambiguities]


class Site:
    """A random solution, and what digging in it has shown so far."""

    def __init__(
        self, rules: Rules, random: Random, allows: Callable[[str], bool] = lambda grid: True
    ) -> None:
        self.rules, self.cover, self.random = rules, cover_of(rules), random
        self.allows = allows
        self.verdicts: dict[Tally, bool] = {}
        solution = full_grid(self.cover, random)
        self.solution = set(solution)
        self.solution_bits = self.cover.bits_of(solution)
        half = range((len(solution) + 1) // 2)
        self.pairs = [self._pair({solution[cell], solution[~cell]}) for cell in half]

    def grid(self, pairs: Iterable[Pair]) -> str:
        clues = [clue for pair in pairs for clue in pair.clues]
        return grid_with(digits_from(self.rules, clues), self.rules)

    def spare(self, pairs: list[Pair]) -> list[Pair]:
        """All the other pairs, in random order."""
        others = [pair for pair in self.pairs if pair not in pairs]
        self.random.shuffle(others)
        return others

    def enough_for_singles(self) -> list[Pair]:
        """Random pairs, up to the point where singles finish the grid."""
        chosen, tally = [], self.cover.everything
        for pair in self.spare([]):
            if tally & pair.flags:
                chosen.append(pair)
                tally = self.cover.settle(tally & pair.tally, []) or SOLVED
        return chosen

    def stall(self, pairs: list[Pair], until: int = 0) -> Tally:
        """What singles leave open. Clues taken from a solution never contradict each other."""
        tally = self.cover.everything
        for pair in pairs:
            tally &= pair.tally
        return self.cover.settle(tally, [], until) or SOLVED

    def dig(self, pairs: list[Pair]) -> list[Pair]:
        """Take pairs out for as long as the solution stays unique and the grid is allowed."""
        kept, loose = list(pairs), list(pairs)
        while loose:
            given = sum([pair.cells for pair in kept])
            # Few removals make a puzzle harder, so those go first, before another spoils them.
            # A pair that singles put back changes nothing, and can wait.
            for pair in list(loose):
                if pair.ambiguities and pair.is_known_to_be_needed(given):
                    loose.remove(pair)
                    continue
                rest = kept.copy()
                rest.remove(pair)
                if (stall := self.stall(rest, until=pair.flags)) & pair.flags:
                    loose.remove(pair)
                    if self._may_remove(pair, rest, stall):
                        kept = rest
                        break
            else:
                if loose:
                    kept.remove(loose.pop(0))
        return kept

    def _pair(self, clues: set[Candidate]) -> Pair:
        tally = self.cover.tally(clues)
        return Pair(clues, bits(map(cell_of, clues)), tally, self.cover.flags & ~tally)

    def _may_remove(self, pair: Pair, rest: list[Pair], stall: Tally) -> bool:
        """Sets of clues on which singles stall at the same point stand or fall together."""
        if stall not in self.verdicts:
            self.verdicts[stall] = self._is_forced(stall, pair) and self.allows(self.grid(rest))
        return self.verdicts[stall]

    def _is_forced(self, tally: Tally, removed: Pair) -> bool:
        """Whether every solution has the pair's digits, so that removing them adds no solution."""
        for clue in removed.clues:
            denial = tally & self.cover.striking[clue]
            # A second solution close to the first is found sooner, and rules out more removals.
            others = completions(self.cover, denial, favoured=self.solution_bits)
            if denial != tally and (other := next(others, None)):
                removed.ambiguities.append(bits(map(cell_of, set(other) - self.solution)))
                return False
            tally &= self.cover.placing[clue]
        return True


def full_grid(cover: Cover, random: Random) -> list[Candidate]:
    """A random solution, in the order of its cells."""
    for _ in range(MOST_FILLINGS):
        placed: list[Candidate] = []
        tally: Tally | None = cover.everything
        while tally:
            guess = random.choice(cover.any_open(tally))
            placed.append(guess)
            tally = cover.settle(tally & cover.placing[guess], placed)
        if tally == SOLVED:
            return sorted(placed, key=cell_of)
    raise NoSolution
