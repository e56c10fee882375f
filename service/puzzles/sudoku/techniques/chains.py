"""Chains that change digit on the way."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations, permutations

from service.puzzles.sudoku.bits import (
    PLANE,
    Candidate,
    Marks,
    bits,
    candidate,
    cell_of,
    digit_of,
    marks,
    members,
)
from service.puzzles.sudoku.board import rivals_of
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.groups import two_places
from service.puzzles.sudoku.techniques.links import Link, deduce
from service.puzzles.sudoku.techniques.step import Claim, Deduction

Partners = dict[Candidate, Marks]
"""For each candidate, those that a strong link makes true if it is false."""
Linking = Callable[[Position], Partners]

# By the number of links. Longer chains are rated above the top of the highest level.
XY_LOOP_SURCHARGES = {4: 0.0, 5: 0.1, 6: 0.2, 7: 0.2, 8: 0.3, 9: 0.3, 10: 0.4, 11: 0.4, 12: 0.4}
LOOP_SURCHARGES = {2: 0.0, 3: 0.0, 4: 0.1, 5: 0.2}
CHAIN_SURCHARGES = {2: 0.0, 3: 0.0, 4: 0.1}


def w_wing(position: Position) -> Iterator[Deduction]:
    """Two cells XY each see one of the two places of X in a unit, so one of the cells is Y."""
    board, options, places = position.board, position.options, position.places
    for left, right in combinations(members(position.bivalue), 2):
        if options[left] != options[right]:
            continue
        for x, y in permutations(members(options[left])):
            victims = board.peers[left] & board.peers[right] & places[y]
            for _, unit, both in two_places(board, places[x]) if victims else ():
                near, far = both & board.peers[left], both & board.peers[right]
                if near.bit_count() == far.bit_count() == 1 and near != far:
                    chain = (
                        Link(Claim(1 << left, y), Claim(1 << left, x), None),
                        Link(Claim(near, x), Claim(far, x), unit),
                        Link(Claim(1 << right, x), Claim(1 << right, y), None),
                    )
                    yield deduce(position, chain, marks(victims, 1 << y))


def xy_loop(position: Position) -> Iterator[Deduction]:
    """An XY-chain whose ends see each other."""
    return chains(position, within_cells, XY_LOOP_SURCHARGES, closed=True)


def xy_chain(position: Position) -> Iterator[Deduction]:
    """A chain through cells that have two candidates each."""
    return chains(position, within_cells, CHAIN_SURCHARGES, closed=False)


def alternating_loop(position: Position) -> Iterator[Deduction]:
    """An alternating chain whose ends see each other."""
    return chains(position, all_partners, LOOP_SURCHARGES, closed=True)


def alternating_chain(position: Position) -> Iterator[Deduction]:
    """A chain whose strong links are in cells and in units."""
    return chains(position, all_partners, CHAIN_SURCHARGES, closed=False)


def chains(
    position: Position, linking: Linking, surcharges: dict[int, float], *, closed: bool
) -> Iterator[Deduction]:
    """The chains of the rated lengths that remove something, shortest first."""
    rivals, spread = position.board.rivals, spread_of(position, linking)
    goals = {start: useful_ends(position, start, closed) for start in spread.up_to(2)[-1]}
    for length, surcharge in surcharges.items():
        reach = spread.up_to(length)
        for start, ends in reach[-1].items():
            for end in members(useful) if (useful := ends & goals[start]) else ():
                if removes := rivals[start] & rivals[end] & position.marks:
                    chain = list(retrace(position, reach, start, end))
                    yield deduce(position, chain, removes, surcharge)


class Spread:
    """If a candidate is false: what first proves true after one link, two, and so on."""

    def __init__(self, position: Position, linking: Linking) -> None:
        partners = linking(position)
        linked = bits(partners)
        self.sequels = {
            start: members(falses)
            for start, trues in partners.items()
            if (falses := rivals_of(position.board, trues) & linked)
        }
        self.layers, self.known = [partners], dict(partners)

    def up_to(self, length: int) -> list[Partners]:
        while len(self.layers) < length:
            self.layers.append(self._after(self.layers[-1]))
        return self.layers[:length]

    def _after(self, previous: Partners) -> Partners:
        layer, known = {}, self.known
        # Only what reached something new by the last link can do so by one more.
        for start in previous:
            ends = 0
            for each in self.sequels.get(start, ()):
                if each in previous:
                    ends |= previous[each]
            if ends and (ends := ends & ~known[start]):
                layer[start] = ends
                known[start] |= ends
        return layer


# Loops and open chains ask the same of a position.
spread_of = lru_cache(maxsize=2)(Spread)


def useful_ends(position: Position, start: Candidate, closed: bool) -> Marks:
    """Where a chain from `start` could end and remove something."""
    board = position.board
    if closed:
        return board.peers[cell_of(start)] << digit_of(start) * PLANE
    return rivals_of(board, board.rivals[start] & position.marks) & ~(1 << start)


def retrace(
    position: Position, reach: list[Partners], start: Candidate, end: Candidate
) -> Iterator[Link]:
    """The links from `start` to an `end` in the last layer of `reach`."""
    rivals = position.board.rivals
    for onward in reversed(reach[:-1]):
        true, following = next(
            (true, false)
            for true in members(reach[0][start])
            for false in members(rivals[true] & position.marks)
            if onward.get(false, 0) >> end & 1
        )
        yield link_between(position, start, true)
        start = following
    yield link_between(position, start, end)


def within_cells(position: Position) -> Partners:
    partners = {}
    for cell in members(position.bivalue):
        low, high = members(position.options[cell])
        one, other = candidate(cell, low), candidate(cell, high)
        partners[one], partners[other] = 1 << other, 1 << one
    return partners


def all_partners(position: Position) -> Partners:
    partners = within_cells(position)
    for digit, places in position.places.items():
        for _, _, cells in two_places(position.board, places):
            one, other = members(cells << digit * PLANE)
            partners[one] = partners.get(one, 0) | 1 << other
            partners[other] = partners.get(other, 0) | 1 << one
    return partners


def link_between(position: Position, false: Candidate, true: Candidate) -> Link:
    near, far = (Claim(1 << cell_of(each), digit_of(each)) for each in (false, true))
    if near.cells == far.cells:
        return Link(near, far, None)
    both, places = near.cells | far.cells, position.places[near.digit]
    unit = next(unit for unit in position.board.units_holding(both) if places & unit == both)
    return Link(near, far, unit)
