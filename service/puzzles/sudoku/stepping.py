"""Solving with the ladder's techniques, as a person would."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from math import inf, nextafter

from service.puzzles.sudoku.bits import Candidate, Marks, union
from service.puzzles.sudoku.board import Board, remembered
from service.puzzles.sudoku.cover import SOLVED
from service.puzzles.sudoku.ladder import ladder_for
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.intersections import locked_out
from service.puzzles.sudoku.techniques.step import Family, Step, Technique

FINDS_AT_ONCE = 4

Sweep = Callable[[Position], Marks]
"""What a technique removes from a position."""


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


def key_steps(position: Position, ceiling: float = inf) -> Iterator[Step]:
    """Enough of the `steps` for the same grade, the first and the last among them.

    Hidden singles lead to the same position in any order. So once one has been taken, the others
    of its rating are placed in bulk. Not so with cages, which have steps as simple as those.
    """
    cover, routine = position.board.cover, 0
    while position.marks and (step := next_step(position, ceiling)):
        yield step
        position = step.after
        if step.technique.slug == "hidden-single" and not position.board.cages:
            routine |= cover.unit_flags if step.deduction.surcharge else cover.region_flags
        placed: list[Candidate] = []
        if routine and cover.settle(position.tally, placed, routine) == SOLVED:
            del placed[-1:]
        position = position.place_all(placed)


def finishes(position: Position, ceiling: float) -> bool:
    """Whether the techniques up to a rating solve a position that has one solution.

    It keeps no steps and applies several finds of a technique at once, which makes it several times
    as fast as `steps`. It spares itself the direct techniques if it can use general ones, so a no
    is not final.
    """
    sweeps = sweeps_for(position.board, ceiling)
    while (position := position.settled()).marks:
        for sweep in sweeps:
            if removes := sweep(position):
                position = position.remove(removes)
                break
        else:
            return False
    return True


@remembered
def sweeps_for(board: Board, ceiling: float) -> list[Sweep]:
    ladder = [
        each
        for each in ladder_for(board.rules)
        if each.rating <= ceiling and each.family is not Family.SINGLES
    ]
    general = [each for each in ladder if not each.slug.startswith("direct-")]
    techniques = general if any(not each.only_in for each in general) else ladder
    sweeps: dict[str, Sweep] = {each.slug: partial(removals, each) for each in techniques}
    if "claiming" in sweeps:
        sweeps["pointing"] = locked_out
        del sweeps["claiming"]
    return list(sweeps.values())


def removals(technique: Technique, position: Position) -> Marks:
    """By its first few finds. One that places a digit removes the rivals, and leaves a single."""
    rivals = position.board.rivals
    return union(
        found.removes if found.places is None else rivals[found.places] & position.marks
        for found in islice(technique.find(position), FINDS_AT_ONCE)
    )
