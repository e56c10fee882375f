"""Wings: a cell with two candidates beside a group of cells that is one digit short of a subset.

The group is N cells of one unit with N + 1 candidates. If the lone cell takes the digit that it
shares with the group, the group must use all of its other digits.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations
from operator import itemgetter

from service.puzzles.sudoku.bits import PLANE, Cells, Digits, Marks, marks, members
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.groups import Group, loose_groups
from service.puzzles.sudoku.techniques.names import any_of, cell_name, cell_names, digit_names
from service.puzzles.sudoku.techniques.step import Claim, Deduction, Inference
from service.text.phrases import Phrase

WING_SURCHARGES = {(4, 3): 0.1, (5, 2): 0.1, (5, 3): 0.2, (5, 4): 0.1}
"""By the number of cells, and the most candidates in any one of them."""


def xy_wing(position: Position) -> Iterator[Deduction]:
    """A pivot XY sees cells XZ and YZ, so one of those two is Z."""
    return pivoted_wing(position, pivot_size=2)


def xyz_wing(position: Position) -> Iterator[Deduction]:
    """A pivot XYZ sees cells XZ and YZ, so one of the three is Z."""
    return pivoted_wing(position, pivot_size=3)


def pivoted_wing(position: Position, pivot_size: int) -> Iterator[Deduction]:
    board, options = position.board, position.options
    for pivot, pincers in pincers_by_pivot(position, pivot_size):
        held = options[pivot]
        for left, right in combinations(members(pincers), 2):
            shared, digits = options[left] & options[right], options[left] | options[right]
            if shared.bit_count() != 1 or held | shared != digits:
                continue
            (digit,) = members(shared)
            cells = 1 << pivot | 1 << left | 1 << right
            holders = cells & position.places[digit]
            if victims := board.seeing(holders) & position.places[digit]:
                reason = Phrase(
                    "The candidates of {pivot} are {held}. "
                    "If it is {x}, {left} ({x} or {digit}) must be {digit}; "
                    "if it is {y}, {right} ({y} or {digit}) must be {digit}. "
                    "So {digit} is in {holders}.",
                    pivot=cell_name(board, pivot),
                    held=digit_names(held),
                    x=digit_names(options[left] ^ shared),
                    y=digit_names(options[right] ^ shared),
                    left=cell_name(board, left),
                    right=cell_name(board, right),
                    holders=any_of(board, holders),
                    digit=digit,
                )
                yield Deduction(
                    reason,
                    cells,
                    units=(),
                    relies_on=position.ruled_out_of(cells),
                    removes=marks(victims, shared),
                    uses=marks(cells, digits),
                    inferences=tuple(
                        inference
                        for pincer in (left, right)
                        for inference in forcing(position, 1 << pivot, pincer, digit)
                    ),
                )


def pincers_by_pivot(position: Position, size: int) -> Iterator[tuple[int, Cells]]:
    """Each cell of `size` digits, and the bivalue cells it sees that have all but one of them."""
    places, peers, bivalue = position.places, position.board.peers, position.bivalue
    for pivot, held in enumerate(position.options):
        if held.bit_count() == size:
            once = twice = 0
            for digit in members(held):
                twice |= once & places[digit]
                once |= places[digit]
            pincers = peers[pivot] & bivalue & (once ^ twice if size == 2 else twice)
            if pincers.bit_count() >= 2:
                yield pivot, pincers


def forcing(position: Position, cells: Cells, lone: int, digit: int) -> tuple[Inference, ...]:
    """If these cells have the lone cell's other digit, the lone cell is this one."""
    (other,) = members(position.options[lone] ^ 1 << digit)
    lost = Claim(1 << lone, other)
    return (
        Inference(Claim(cells, other), lost, strong=False),
        Inference(lost, Claim(1 << lone, digit), strong=True),
    )


def large_wing(size: int, position: Position) -> Iterator[Deduction]:
    """A wing of `size` cells and as many digits."""
    lone_cells = lone_cells_of(position)
    found = [
        (WING_SURCHARGES.get((size, widest(position, cells)), 0.0), group, lone)
        for group in loose_groups(position, size - 1)
        for unit, cells, digits in [group]
        for lone, misses_x, misses_y in lone_cells(digits)
        if not (cells & misses_x and cells & misses_y) and not unit >> lone & 1
        if wing_removals(position, group, lone)
    ]
    for surcharge, group, lone in sorted(found, key=itemgetter(0)):
        yield replace(wing(position, group, lone), surcharge=surcharge)


# Wings of each size ask the same of a position.
@lru_cache(maxsize=1)
def lone_cells_of(position: Position) -> Callable[[Digits], list[tuple[int, Cells, Cells]]]:
    """The cells with two of some digits, and for either the places that the cell does not see."""
    peers, options, places = position.board.peers, position.options, position.places
    bivalue = [
        (options[cell], (cell, places[x] & ~peers[cell], places[y] & ~peers[cell]))
        for cell in members(position.bivalue)
        for x, y in [members(options[cell])]
    ]
    return cache(lambda digits: [lone for pair, lone in bivalue if pair & digits == pair])


def widest(position: Position, cells: Cells) -> int:
    return max(position.options[cell].bit_count() for cell in members(cells))


def wing_digits(position: Position, group: Group, lone: int) -> tuple[int, Digits]:
    """The lone cell's digit whose places in the group it all sees, and those that are used up."""
    unseen = group.cells & ~position.board.peers[lone]
    link, digit = members(position.options[lone])
    if position.places[link] & unseen:
        link, digit = digit, link
    # If it sees them for both of its digits, the wing uses up every digit.
    return link, 1 << digit if position.places[digit] & unseen else group.digits


def wing_removals(position: Position, group: Group, lone: int) -> Marks:
    cells, seeing, removes = group.cells | 1 << lone, position.board.seeing, 0
    for digit in members(wing_digits(position, group, lone)[1]):
        places = position.places[digit]
        if victims := seeing(places & cells) & places:
            removes |= victims << digit * PLANE
    return removes


def wing(position: Position, loose: Group, lone: int) -> Deduction:
    board, places, (unit, group, digits) = position.board, position.places, loose
    link, used = wing_digits(position, loose, lone)
    cells, (digit,) = group | 1 << lone, members(position.options[lone] ^ 1 << link)
    relies_on = position.ruled_out_of(cells)
    inferences: tuple[Inference, ...] = ()
    if used == digits:
        reason = Phrase(
            "Between them, {cells} can hold only {digits}. No digit fits in two of "
            "those cells at once, so they need every one of those digits.",
            cells=cell_names(board, cells),
            digits=digit_names(digits),
        )
    else:
        relies_on &= ~marks(group, digits ^ position.options[lone])
        inferences = tuple(
            Inference(Claim(1 << lone, link), Claim(1 << cell, link), strong=False)
            for cell in members(group & places[link])
        )
        reason = Phrase(
            "Between them, {group} can hold only {digits}, and {lone} is {link} or {digit}. "
            "If {lone} is {link}, the other cells lose that digit and need all the rest. "
            "So {digit} is in {holders}.",
            group=cell_names(board, group),
            digits=digit_names(digits),
            lone=cell_name(board, lone),
            holders=any_of(board, places[digit] & cells),
            link=link,
            digit=digit,
        )
    return Deduction(
        reason,
        cells,
        (unit,),
        relies_on,
        removes=wing_removals(position, loose, lone),
        uses=marks(cells, digits),
        inferences=inferences,
    )
