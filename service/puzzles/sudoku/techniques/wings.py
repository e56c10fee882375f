"""Wings: a cell with two candidates beside a group of cells that is one digit short of a subset.

The group is N cells of one unit with N + 1 candidates. If the lone cell takes the digit that it
shares with the group, the group must use all of its other digits.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations

from service.puzzles.sudoku.bits import Cells, Digits, marks, members
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.groups import loose_groups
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
    for pivot, held in enumerate(options):
        if held.bit_count() != pivot_size:
            continue
        if (neighbours := board.peers[pivot] & position.bivalue).bit_count() < 2:
            continue
        pincers = [
            cell
            for cell in members(neighbours)
            if (options[cell] & held).bit_count() == pivot_size - 1
        ]
        for left, right in combinations(pincers, 2):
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
    board, options, places = position.board, position.options, position.places
    # Each cell with two digits, and for either digit the places that the cell does not see.
    bivalue = [
        (options[cell], (cell, places[x] & ~board.peers[cell], places[y] & ~board.peers[cell]))
        for cell in members(position.bivalue)
        for x, y in [members(options[cell])]
    ]

    @cache
    def lone_cells(digits: Digits) -> list[tuple[int, Cells, Cells]]:
        return [lone for pair, lone in bivalue if pair & digits == pair]

    found = [
        replace(deduction, surcharge=WING_SURCHARGES.get((size, widest(position, group)), 0.0))
        for unit, group, digits in loose_groups(position, size - 1)
        for lone, misses_x, misses_y in lone_cells(digits)
        if not (group & misses_x and group & misses_y) and not unit >> lone & 1
        if (deduction := wing(position, unit, group, digits, lone))
    ]
    return iter(sorted(found, key=lambda deduction: deduction.surcharge))


def widest(position: Position, cells: Cells) -> int:
    return max(position.options[cell].bit_count() for cell in members(cells))


def wing(
    position: Position, unit: Cells, group: Cells, digits: Digits, lone: int
) -> Deduction | None:
    """What follows, given that the lone cell sees all the group's places for one of its digits."""
    board, places = position.board, position.places
    cells, unseen = group | 1 << lone, group & ~board.peers[lone]
    link, digit = members(position.options[lone])
    if places[link] & unseen:
        link, digit = digit, link
    # If that goes for both of its digits, the wing uses up every digit.
    used = (digit,) if places[digit] & unseen else members(digits)
    removes = 0
    for each in used:
        if victims := board.seeing(places[each] & cells) & places[each]:
            removes |= marks(victims, 1 << each)
    if not removes:
        return None
    relies_on = position.ruled_out_of(cells)
    inferences: tuple[Inference, ...] = ()
    if len(used) > 1:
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
        removes=removes,
        uses=marks(cells, digits),
        inferences=inferences,
    )
