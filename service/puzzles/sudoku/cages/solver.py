"""Solve a puzzle with cages by search, guessing where the sums have failed most often."""

from collections.abc import Iterator, Sequence

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.bits import Candidate, candidate, members
from service.puzzles.sudoku.board import Board
from service.puzzles.sudoku.cages.hidden_sums import hidden_sums
from service.puzzles.sudoku.cages.narrowing import State, narrowed
from service.puzzles.sudoku.cages.sums import Sum
from service.text.phrases import Phrase

MOST_GUESSES = 20_000
MOST_HIDDEN_CELLS = 5
"""Larger hidden sums cost more than they cut off."""
GAVE_UP = Phrase("Its rules leave so much open that the search for a solution gave up.")


def completions_with_cages(board: Board, clues: Sequence[Candidate]) -> Iterator[str]:
    """Every solution from clues that do not clash. Raises `Refusal` if the search is too long."""
    cover = board.cover
    sums = [Sum(total, [cage]) for cage, total in board.cages.items()]
    sums += [each.sum for each in hidden_sums(board) if each.cells.bit_count() <= MOST_HIDDEN_CELLS]
    trouble = [1 + sum(each.cells >> cell & 1 for each in sums) for cell in board.rules.cells]
    start = State.blank(cover)
    for clue in clues:
        start = start.place(cover, clue)
    branches = [start]
    for _ in range(MOST_GUESSES):
        if not branches:
            return
        match narrowed(cover, branches.pop(), sums):
            case State(empty=0, choices=choices):
                yield "".join(str(digit.bit_length() - 1) for digit in choices)
            case State(choices=choices, empty=empty) as state:
                cell = min(members(empty), key=lambda c: choices[c].bit_count() / trouble[c])
                branches += [state.place(cover, candidate(cell, d)) for d in members(choices[cell])]
            case Sum(order=cells):
                for cell in cells:
                    trouble[cell] += 1
    raise Refusal(GAVE_UP)
