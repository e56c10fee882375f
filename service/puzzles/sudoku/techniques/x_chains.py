"""Short chains on a single digit. Those of two links have names of their own."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import permutations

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
    """They are in rows, columns and boxes."""
    GROUPED = auto()
    """Some end in a group of cells."""


Sequels = dict[Cells, list[tuple[Link, Cells]]]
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
    for digit, places in position.places.items():
        for chain, victims in chains(position.board, digit, places, 2):
            if form_of(position.board, chain) is form:
                yield deduce(position, chain, marks(victims, 1 << digit))


def x_chain(position: Position) -> Iterator[Deduction]:
    """Three or four links on one digit."""
    board = position.board
    for length, for_length in LENGTH_SURCHARGES.items():
        found = [
            (FORM_SURCHARGES[form_of(board, chain)], marks(victims, 1 << digit), chain)
            for digit, places in position.places.items()
            for chain, victims in chains(board, digit, places, length)
        ]
        for for_form, removes, chain in sorted(found):
            yield deduce(position, chain, removes, for_length + for_form)


def form_of(board: Board, chain: Chain) -> Form:
    if any((near.cells | far.cells).bit_count() > 2 for near, far, _ in chain):
        return Form.GROUPED
    kinds = {board.units[link.unit].kind for link in chain if link.unit}
    if kinds - {"row", "column"}:
        return Form.MIXED if len(kinds) >= 3 else Form.BOXED
    return Form.CROSSED if len(kinds) == 2 else Form.PARALLEL


# A step changes the places of few digits, so most answers still hold at the next one.
@remembered
def chains(board: Board, digit: int, places: Cells, length: int) -> list[tuple[Chain, Cells]]:
    """Each chain of `length` links whose two ends both see other places, with those places."""
    links, sequels, doomed = network(board, digit, places)
    growing: list[tuple[Chain, Cells, Cells]] = [
        ((link,), link.near.cells | link.far.cells, victims)
        for link in links
        if (victims := board.seeing(link.near.cells) & doomed & ~link.far.cells)
    ]
    for _ in range(length - 1):
        growing = [
            ((*chain, link), used | cells, victims & ~cells)
            for chain, used, victims in growing
            for link, cells in sequels[chain[-1].far.cells]
            if not cells & used and victims & ~cells
        ]
    return [
        (chain, removed)
        for chain, _, victims in growing
        if (removed := victims & board.seeing(chain[-1].far.cells))
    ]


@remembered
def network(board: Board, digit: int, places: Cells) -> tuple[list[Link], Sequels, Cells]:
    """The links, which can follow which, and the places that a chain could possibly remove."""
    doomed = spare_places(board, places)
    links = strong_links(board, digit, places) if doomed else []
    ends = [(link.near.cells, (link, link.near.cells | link.far.cells)) for link in links]
    sequels = {}
    for far in {link.far.cells for link in links}:
        seen = board.seeing(far)
        sequels[far] = [sequel for near, sequel in ends if near & seen == near]
    return links, sequels, doomed


def strong_links(board: Board, digit: int, places: Cells) -> list[Link]:
    """Each way to part a unit's places in two, each part within a box and a line."""
    links: dict[tuple[Claim, Claim], Link] = {}
    for unit in board.lines + board.regions:
        if here := places & unit:
            for link in links_in(board, digit, unit, here):
                links.setdefault(link[:2], link)
    return list(links.values())


@remembered
def links_in(board: Board, digit: int, unit: Cells, places: Cells) -> list[Link]:
    return [
        Link(Claim(near, digit), Claim(far, digit), unit)
        for parts in partings(board, unit, places)
        for near, far in permutations(parts)
    ]


def partings(board: Board, unit: Cells, places: Cells) -> list[tuple[Cells, Cells]]:
    if places.bit_count() <= 1:
        return []
    if places.bit_count() == 2:
        return [(places & -places, places & (places - 1))]
    segments = board.segments[unit]
    return [
        (places & segment, rest)
        for segment in segments
        if 0 != (rest := places & ~segment) != places
        for other in segments
        if rest & other == rest
    ]
