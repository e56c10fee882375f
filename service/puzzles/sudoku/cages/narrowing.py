"""Singles and sums, again and again, with no steps kept: for searching, not for explaining."""

from collections.abc import Sequence
from typing import NamedTuple

from service.puzzles.sudoku.bits import PLANE, Candidate, Cells, Digits, members
from service.puzzles.sudoku.cages.sums import Sum
from service.puzzles.sudoku.cover import Cover, Tally


class State(NamedTuple):
    tally: Tally
    choices: list[Digits]
    empty: Cells

    @classmethod
    def blank(cls, cover: Cover) -> "State":
        cells = cover.side**2
        return cls(cover.everything, [(2 << cover.side) - 2] * cells, (1 << cells) - 1)

    def place(self, cover: Cover, placed: Candidate) -> "State":
        digit, cell = divmod(placed, PLANE)
        choices = self.choices.copy()
        choices[cell] = 1 << digit
        return State(self.tally & cover.placing[placed], choices, self.empty ^ 1 << cell)


def narrowed(cover: Cover, state: State, sums: Sequence[Sum]) -> State | Sum | None:
    """Where nothing more follows. On a contradiction, the sum that showed it, if it was one."""
    while isinstance(settled := _with_singles(cover, state), State):
        tally, choices, empty = settled
        for each in sums:
            for index, lost in each.losses(choices):
                cell = each.order[index]
                choices[cell] ^= lost
                if not choices[cell]:
                    return each
                for digit in members(lost):
                    tally &= cover.striking[digit * PLANE + cell]
        if tally == settled.tally:
            return settled
        state = State(tally, choices, empty)
    return None


def _with_singles(cover: Cover, state: State) -> State | None:
    placed: list[Candidate] = []
    tally = cover.settle(state.tally, placed)
    if tally is None:
        return None
    choices, empty = state.choices.copy(), state.empty
    for each in placed:
        digit, cell = divmod(each, PLANE)
        choices[cell] = 1 << digit
        empty ^= 1 << cell
    width, digits = cover.width, (2 << cover.side) - 2
    fields = (tally & ((1 << width * len(choices)) - 1)) << 1
    for cell in members(empty):
        choices[cell] = fields >> width * cell & digits
    return State(tally, choices, empty)
