"""Solving with the ladder's techniques, as a person would."""

from collections.abc import Iterator
from itertools import islice
from math import inf, nextafter

from service.puzzles.sudoku.bits import union
from service.puzzles.sudoku.ladder import ladder_for
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.step import Family, Step

FINDS_AT_ONCE = 4


def next_step(position: Position, ceiling: float = inf) -> Step | None:
    """The simplest step there is, unless it is rated above the ceiling."""
    best = None
    for technique in ladder_for(position.board.rules):
        if technique.rating > ceiling:
            break
        if deduction := next(technique.find(position), None):
            step = Step(position, technique, deduction)
            if not deduction.surcharge:
                return step
            # A later technique may yet be simpler than this large instance of an early one.
            if (rating := step.rating) <= ceiling:
                best, ceiling = step, nextafter(rating, 0)
    return best


def steps(position: Position, ceiling: float = inf) -> Iterator[Step]:
    """The simplest step, again and again, until the grid is full or no technique applies."""
    while position.marks and (step := next_step(position, ceiling)):
        yield step
        position = step.after


def finishes(position: Position, ceiling: float) -> bool:
    """Whether the techniques up to a rating solve a position that has one solution.

    It keeps no steps and applies several finds of a technique at once, which makes it several times
    as fast as `steps`. It spares itself the direct techniques if it can use general ones, so a no
    is not final.
    """
    ladder = [
        each
        for each in ladder_for(position.board.rules)
        if each.rating <= ceiling and each.family is not Family.SINGLES
    ]
    general = [each for each in ladder if not each.slug.startswith("direct-")]
    techniques = general if any(not each.only_in for each in general) else ladder
    while (position := position.settled()).marks:
        for technique in techniques:
            if removes := union(
                found.removes for found in islice(technique.find(position), FINDS_AT_ONCE)
            ):
                position = position.remove(removes)
                break
        else:
            return False
    return True
