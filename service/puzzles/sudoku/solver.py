"""Solve by search: place the singles, then branch where the candidates are fewest."""

import sys
from collections.abc import Iterable, Iterator
from itertools import islice

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.bits import Candidate, candidate
from service.puzzles.sudoku.board import board_of
from service.puzzles.sudoku.cages.solver import GAVE_UP, completions_with_cages
from service.puzzles.sudoku.cover import SOLVED, Cover, Tally, cover_of
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, digits_of, rules_of
from service.puzzles.sudoku.shape import Shape

MOST_BRANCHES = 2_000_000
"""For a variant. Regions with few clues can hide a dead end from singles for minutes."""

# Tables, since working these out took a sixth of the time of a solve.
_CANDIDATES = [
    {digit: candidate(cell, int(digit)) for digit in CLASSIC.digits} for cell in CLASSIC.cells
]
_ENTRIES = {
    each: (cell, digit) for cell, own in enumerate(_CANDIDATES) for digit, each in own.items()
}


def solutions(grid: str, limit: int = 2) -> list[str]:
    """Up to `limit` solutions. Two are enough to tell whether there is exactly one.

    Raises `Refusal` if the search of a variant is too long.
    """
    rules = rules_of(grid)
    cover, digits = cover_of(rules), digits_of(grid)
    clues = list(filter(None, map(dict.get, _CANDIDATES, digits)))
    tally = cover.tally(clues)
    # Each clue of a classic meets four constraints, and two that clash have one in common.
    met = cover.fields - (tally & cover.flags).bit_count()
    if rules.repeats(digits) if rules.variants else met < 4 * len(clues):
        return []
    if rules.cages:
        return list(islice(completions_with_cages(board_of(rules), clues), limit))
    most = MOST_BRANCHES if rules.variants else sys.maxsize
    # A guess among a cell's digits tends to settle more than one among a digit's places.
    found = islice(completions(cover, tally, cover.cell_bits, most), limit)
    return [_filled(digits, placed) for placed in found]


def completions(
    cover: Cover, start: Tally, favoured: int = 0, most_branches: int = sys.maxsize
) -> Iterator[list[Candidate]]:
    """Every way to meet the open constraints, trying the `favoured` bits of the tally first."""
    branches: list[tuple[Tally, list[Candidate]]] = [(start, [])]
    for _ in range(most_branches):
        if not branches:
            return
        branch, placed = branches.pop()
        tally = cover.settle(branch, placed)
        if tally == SOLVED:
            yield placed
        elif tally is not None:
            choices = cover.scarcest(tally)
            guess = cover.candidate_at[(choices & favoured or choices).bit_length()]
            branches.append((tally & cover.striking[guess], placed))
            branches.append((tally & cover.placing[guess], [*placed, guess]))
    raise Refusal(GAVE_UP)


def digits_from(shape: Shape, placed: Iterable[Candidate]) -> str:
    return _filled(EMPTY * len(shape.cells), placed)


def _filled(digits: str, placed: Iterable[Candidate]) -> str:
    filled = list(digits)
    for each in placed:
        cell, digit = _ENTRIES[each]
        filled[cell] = digit
    return "".join(filled)
