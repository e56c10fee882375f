"""Solve by search: place the singles, then branch where the candidates are fewest."""

from collections.abc import Iterable, Iterator
from itertools import islice

from service.puzzles.sudoku.bits import PLANE, Candidate
from service.puzzles.sudoku.cover import SOLVED, Cover, Tally, clues_of, cover_of
from service.puzzles.sudoku.grid import EMPTY, digits_of, rules_of
from service.puzzles.sudoku.shape import Shape


def solutions(grid: str, limit: int = 2) -> list[str]:
    """Up to `limit` solutions. Two are enough to tell whether there is exactly one."""
    rules = rules_of(grid)
    cover, clues = cover_of(rules), clues_of(digits_of(grid))
    tally = cover.everything
    for clue in clues:
        if tally & cover.striking[clue] == tally:  # An earlier clue has ruled it out.
            return []
        tally &= cover.placing[clue]
    return [digits_from(rules, clues + found) for found in islice(completions(cover, tally), limit)]


def completions(cover: Cover, start: Tally, favoured: int = 0) -> Iterator[list[Candidate]]:
    """Every way to meet the open constraints, trying the `favoured` bits of the tally first."""
    branches: list[tuple[Tally, list[Candidate]]] = [(start, [])]
    while branches:
        branch, placed = branches.pop()
        tally = cover.settle(branch, placed)
        if tally == SOLVED:
            yield placed
        elif tally is not None:
            choices = cover.scarcest(tally)
            guess = cover.candidate_at[(choices & favoured or choices).bit_length()]
            branches.append((tally & cover.striking[guess], placed))
            branches.append((tally & cover.placing[guess], [*placed, guess]))


def digits_from(shape: Shape, placed: Iterable[Candidate]) -> str:
    grid, names = [EMPTY] * len(shape.cells), EMPTY + shape.digits
    for each in placed:
        grid[each % PLANE] = names[each // PLANE]
    return "".join(grid)
