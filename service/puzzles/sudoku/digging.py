"""From a full grid to a set of clues: pick enough clues, dig out those it can spare.

Clues come and go in pairs that a half turn of the grid exchanges, which keeps them symmetric.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from service.puzzles.sudoku.bits import Candidate, bits, cell_of
from service.puzzles.sudoku.board import board_of
from service.puzzles.sudoku.cover import SOLVED, Tally, cover_of
from service.puzzles.sudoku.filling import full_grid, scarce_grid
from service.puzzles.sudoku.grid import digits_of, grid_with
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.rules import Rules
from service.puzzles.sudoku.solver import completions, digits_from, solutions

Pairs = int
"""A set of them."""


@dataclass(eq=False)
class Pair:
    clues: set[Candidate]
    """Two, except at the centre of the grid."""
    bit: Pairs
    tally: Tally
    flags: int
    """Those of the constraints that the clues meet."""


class Site:
    """A random solution, and what digging in it has shown so far."""

    def __init__(
        self,
        rules: Rules,
        random: Random,
        allows: Callable[[Position], bool] = lambda _: True,
        most_marks: int | None = None,
    ) -> None:
        self.rules, self.cover, self.random = rules, cover_of(rules), random
        self.allows, self.most_marks = allows, most_marks
        self.verdicts: dict[Tally, bool] = {}
        solution = (scarce_grid if rules.jigsaw else full_grid)(self.cover, random)
        self.solution = set(solution)
        self.digits = digits_from(rules, solution)
        self.solution_bits = self.cover.bits_of(solution)
        self.meeting = self._meeting(solution)
        """By the `bit_length()` of a constraint's flag, the `placing` of its true candidate."""
        half = range((len(solution) + 1) // 2)
        self.pairs = [self._pair(cell, {solution[cell], solution[~cell]}) for cell in half]
        self.pair_at = [min(cell, len(solution) - 1 - cell) for cell in rules.cells]
        self.ambiguities: list[Pairs] = []
        """Sets of pairs that can be filled in a second way, so that each must keep a clue."""

    def grid(self, pairs: Iterable[Pair]) -> str:
        clues = [clue for pair in pairs for clue in pair.clues]
        return grid_with(digits_from(self.rules, clues), self.rules)

    def position(self, tally: Tally) -> Position:
        return Position.at(board_of(self.rules), tally, self.digits)

    def needs_its_rules(self, pairs: list[Pair]) -> bool:
        """False for a variant that can be solved as if it were a classic."""
        if self.rules.jigsaw:
            boxes = self.rules.boxes
            return any(len({self.digits[cell] for cell in box.cells}) < len(boxes) for box in boxes)
        return not self.rules.diagonals or len(solutions(digits_of(self.grid(pairs)))) > 1

    def spare(self, pairs: list[Pair]) -> list[Pair]:
        """All the other pairs, in random order."""
        taken = set(pairs)
        others = [pair for pair in self.pairs if pair not in taken]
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

    def stall(self, pairs: list[Pair], until: int = -1) -> Tally:
        """What singles leave open. Given some flags, `SOLVED` as soon as those are met.

        It tallies only false candidates, and a constraint with none is a single. That is half the
        work of `Cover.settle`, which does not know the solution.
        """
        flags, side, meeting = self.cover.flags, self.cover.side, self.meeting
        tally = self.cover.everything ^ self.solution_bits
        for pair in pairs:
            tally &= pair.tally
        while (unmet := tally & flags) & until:
            ones = unmet >> side
            singles = unmet ^ ((tally - ones) & unmet)
            if not singles:
                return tally | self.solution_bits & (unmet - ones)
            while singles:
                left = meeting[singles.bit_length()]
                tally &= left
                singles &= left
        return SOLVED

    def dig(
        self, pairs: list[Pair], is_enough: Callable[[Tally], bool] = lambda _: False
    ) -> list[Pair]:
        """Take pairs out for as long as the solution stays unique and the grid is allowed.

        Once singles stall at a point that is enough, only those go that make it no harder.
        """
        kept, loose = list(pairs), list(pairs)
        while loose := self._not_known_to_be_needed(loose, kept):
            # Few removals make a puzzle harder, so those go first, before another spoils them.
            # A pair that singles put back changes nothing, and can wait.
            for pair in list(loose):
                rest = kept.copy()
                rest.remove(pair)
                if stall := self.stall(rest, until=pair.flags):
                    loose.remove(pair)
                    if self._may_remove(pair, stall):
                        if is_enough(stall):
                            return self._trimmed(rest, loose)
                        kept = rest
                        break
            else:
                if loose:
                    kept.remove(loose.pop(0))
        return kept

    def _trimmed(self, kept: list[Pair], loose: list[Pair]) -> list[Pair]:
        for pair in loose:
            rest = [other for other in kept if other is not pair]
            if not self.stall(rest, until=pair.flags):
                kept = rest
        return kept

    def _pair(self, index: int, clues: set[Candidate]) -> Pair:
        tally = self.cover.tally(clues)
        return Pair(clues, 1 << index, tally, self.cover.flags & ~tally)

    def _meeting(self, solution: list[Candidate]) -> dict[int, Tally]:
        fields = list(solution)
        for unit in self.rules.units:
            fields += sorted([solution[cell] for cell in unit.cells])
        width, placing = self.cover.width, self.cover.placing
        return {width * number: placing[true] for number, true in enumerate(fields, 1)}

    def _not_known_to_be_needed(self, loose: list[Pair], kept: list[Pair]) -> list[Pair]:
        given = sum([pair.bit for pair in kept])
        held = [pairs & given for pairs in self.ambiguities]
        return [pair for pair in loose if pair.bit not in held]

    def _may_remove(self, pair: Pair, stall: Tally) -> bool:
        """Sets of clues on which singles stall at the same point stand or fall together."""
        if self.most_marks and self.cover.candidates_left(stall) > self.most_marks:
            return False
        if stall not in self.verdicts:
            forced = self._is_forced(stall, pair)
            self.verdicts[stall] = forced and self.allows(self.position(stall))
        return self.verdicts[stall]

    def _is_forced(self, tally: Tally, removed: Pair) -> bool:
        """Whether every solution has the pair's digits, so that removing them adds no solution."""
        for clue in removed.clues:
            denial = tally & self.cover.striking[clue]
            # A second solution close to the first is found sooner, and rules out more removals.
            others = completions(self.cover, denial, favoured=self.solution_bits)
            if denial != tally and (other := next(others, None)):
                changed = set(other) - self.solution
                self.ambiguities.append(bits([self.pair_at[cell_of(each)] for each in changed]))
                return False
            tally &= self.cover.placing[clue]
        return True
