"""Short chains on a single digit. Those of two links have names of their own."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from service.puzzles.sudoku.bits import Cells, marks
from service.puzzles.sudoku.board import Board, remembered, spare_places
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.links import Chain, Link, deduce
from service.puzzles.sudoku.techniques.step import Claim, Deduction


class Form(Enum):
    PARALLEL = auto()
    """All the links are in rows, or all in columns."""
    CROSSED = auto()
    """They are in rows and in columns."""
    BOXED = auto()
    """Some are in boxes, regions or diagonals, and the rest in parallel lines."""
    MIXED = auto()
    """They are in three kinds of unit or more."""
    GROUPED = auto()
    """Some end in a group of cells."""


Hop = tuple[Cells, Cells, Cells]
"""A link, whatever its digit: the near end, the far end and the unit."""
Route = tuple[Hop, ...]
Sequels = dict[Cells, list[tuple[Hop, Cells]]]
"""For the far end of a link, the links that can follow it, each with its cells."""

FORM_SURCHARGES = {
    Form.PARALLEL: 0.0,
    Form.CROSSED: 0.1,
    Form.BOXED: 0.1,
    Form.MIXED: 0.2,
    Form.GROUPED: 0.3,
}
LENGTH_SURCHARGES = {3: 0.0, 4: 0.4}


def two_links(form: Form, position: Position) -> Iterator[Deduction]:
    for own_form, digit, route, victims in short_chains(position):
        if own_form is form:
            yield deduce(position, chain_of(route, digit), marks(victims, 1 << digit))


def x_chain(position: Position) -> Iterator[Deduction]:
    """Three or four links on one digit."""
    board = position.board
    for length, for_length in LENGTH_SURCHARGES.items():
        found = [
            (FORM_SURCHARGES[form_of(board, route)], marks(victims, 1 << digit), route, digit)
            for digit, places in position.places.items()
            for route, victims in routes(board, places, length)
        ]
        for for_form, removes, route, digit in sorted(found):
            yield deduce(position, chain_of(route, digit), removes, for_length + for_form)


# Each form asks the same of a position.
@lru_cache(maxsize=1)
def short_chains(position: Position) -> list[tuple[Form, int, Route, Cells]]:
    return [
        (form_of(position.board, route), digit, route, victims)
        for digit, places in position.places.items()
        for route, victims in routes(position.board, places, 2)
    ]


def chain_of(route: Route, digit: int) -> Chain:
    return [Link(Claim(near, digit), Claim(far, digit), unit) for near, far, unit in route]


def form_of(board: Board, route: Route) -> Form:
    if any((near | far).bit_count() > 2 for near, far, _ in route):
        return Form.GROUPED
    kinds = {board.units[unit].kind for _, _, unit in route}
    if kinds - {"row", "column"}:
        return Form.MIXED if len(kinds) >= 3 else Form.BOXED
    return Form.CROSSED if len(kinds) == 2 else Form.PARALLEL


# A step changes the places of few digits, so most answers still hold at the next one.
@remembered
def routes(board: Board, places: Cells, length: int) -> list[tuple[Route, Cells]]:
    """Each chain of `length` links whose two ends both see other places, with those places."""
    if not (doomed := spare_places(board, places)):
        return []
    hops, sequels, seen_by = network(board, places)
    growing: list[tuple[Route, Cells, Cells]] = [
        (((near, far, unit),), near | far, victims)
        for near, far, unit in hops
        if (victims := seen_by[near] & doomed & ~far)
    ]
    for _ in range(length - 1):
        growing = [
            ((*route, hop), used | cells, victims & ~cells)
            for route, used, victims in growing
            for hop, cells in sequels[route[-1][1]]
            if not cells & used and victims & ~cells
        ]
    return [
        (route, removed)
        for route, _, victims in growing
        if (removed := victims & seen_by[route[-1][1]])
    ]


@remembered
def network(board: Board, places: Cells) -> tuple[list[Hop], Sequels, dict[Cells, Cells]]:
    """The links, which can follow which, and the cells that see all of each end."""
    hops = strong_links(board, places)
    seen_by = {far: board.seeing(far) for _, far, _ in hops}
    ends = [(hop[0], (hop, hop[0] | hop[1])) for hop in hops]
    sequels = {
        far: [sequel for near, sequel in ends if near & seen == near]
        for far, seen in seen_by.items()
    }
    return hops, sequels, seen_by


def strong_links(board: Board, places: Cells) -> list[Hop]:
    """Each way to part a unit's places in two, each part within a region and a line."""
    hops: dict[tuple[Cells, Cells], Hop] = {}
    for unit in board.lines + board.regions:
        if (here := places & unit).bit_count() >= 2:
            for near, far in partings(board, unit, here):
                if (near, far) not in hops:
                    hops[near, far], hops[far, near] = (near, far, unit), (far, near, unit)
    return list(hops.values())


def partings(board: Board, unit: Cells, places: Cells) -> list[tuple[Cells, Cells]]:
    if places.bit_count() == 2:
        return [(places & -places, places & (places - 1))]
    return [
        (places & segment, rest)
        for segment in board.segments[unit]
        if 0 != (rest := places & ~segment) != places
        if rest in board.crossing_at or rest.bit_count() == 1
    ]
