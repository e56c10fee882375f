"""Groups of cells in one unit, and the digits that they can hold between them.

A step leaves most units as they were, so the work is done a unit at a time, and remembered.
"""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from service.puzzles.sudoku.bits import Cells, Digits, bits, members, union
from service.puzzles.sudoku.board import Board, remembered
from service.puzzles.sudoku.position import Position

Options = tuple[Digits, ...]
"""Those of each cell of a unit."""

FEWEST_TO_SPLIT = 5
"""In fewer empty cells, every split is a single or a pair."""
WING_GROUPS = range(3, 6)
"""The sizes of the loose groups that wings have a use for."""
DIGIT_SETS = range(0, 1 << 10, 2)
FULL = 9
SHORT_OF_FULL = int.from_bytes([FULL - digits.bit_count() for digits in DIGIT_SETS])
"""Where the count of each set starts, so that as many cells as it has digits make it `FULL`."""


class Group(NamedTuple):
    unit: Cells
    cells: Cells
    digits: Digits


class Split(NamedTuple):
    """A unit's empty cells in two parts, each of which must take its own digits."""

    naked: Group
    """Cells that can hold no other digit."""
    hidden: Group
    """Digits that fit in no other cell."""


# Subsets of each kind and size ask the same of a position.
@lru_cache(maxsize=1)
def splits(position: Position) -> list[Split]:
    """Those whose hidden part still has digits of the naked one, in units with room for triples."""
    return [
        split
        for unit, options in position.unit_options
        if (unit & position.empty).bit_count() >= FEWEST_TO_SPLIT
        for split in splits_of(unit, options)
    ]


def naked_pairs(position: Position) -> list[Group]:
    """The naked parts that have two cells, in the order of `splits`, and for far less work."""
    places, bivalue = position.places, position.bivalue
    held = [(digit, cells) for digit in places if (cells := places[digit] & bivalue)]
    found = [
        (index, 1 << x | 1 << y, unit, cells)
        for (x, with_x), (y, with_y) in combinations(held, 2)
        if (twins := with_x & with_y).bit_count() >= 2
        for index, unit, cells in two_places(position.board, twins)
        if (places[x] | places[y]) & unit != cells and (unit & position.empty).bit_count() >= 4
    ]
    return [Group(unit, cells, digits) for _, digits, unit, cells in sorted(found)]


def hidden_pairs(position: Position) -> list[Group]:
    """The same for the hidden parts."""
    first_with: dict[tuple[int, Cells, Cells], int] = {}
    found = [
        (-twice[0], 1 << x | 1 << y, twice)
        for y, places in position.places.items()
        for twice in two_places(position.board, places)
        if (x := first_with.setdefault(twice, y)) != y and twice[2] & ~position.bivalue
    ]
    return [Group(unit, cells, digits) for _, digits, (_, unit, cells) in sorted(found)[::-1]]


@remembered
def two_places(board: Board, places: Cells) -> list[tuple[int, Cells, Cells]]:
    """Each unit that has just two of the places: its index, itself, and those."""
    return [
        (index, unit, places & unit)
        for index, unit in enumerate(board.units)
        if (places & unit).bit_count() == 2
    ]


def loose_groups(position: Position, size: int) -> list[Group]:
    """The groups of `size` cells with one digit to spare."""
    return [
        group
        for unit, options in position.unit_options
        if (unit & position.empty).bit_count() > size
        for group in loose_groups_of(unit, options)[size]
    ]


@lru_cache(maxsize=1024)
def splits_of(unit: Cells, options: Options) -> list[Split]:
    found = []
    for digits in exhausted(options)[:-1]:  # The last is all the digits that the unit lacks.
        if (others := union([own for own in options if own & ~digits])) & digits:
            cells = list(zip(members(unit), options, strict=True))
            naked = bits([cell for cell, own in cells if own and not own & ~digits])
            hidden = bits([cell for cell, own in cells if own & ~digits])
            found.append(Split(Group(unit, naked, digits), Group(unit, hidden, others & ~digits)))
    return found


def exhausted(options: Options) -> list[Digits]:
    """The sets of N digits that hold all the options of N cells.

    One integer has a byte for every set of digits, so that one sum counts the cells of them all.
    """
    counts = sum(map(holders, filter(None, options)), SHORT_OF_FULL).to_bytes(len(DIGIT_SETS))
    found, index = [], 0
    while (index := counts.find(FULL, index + 1)) > 0:
        found.append(DIGIT_SETS[index])
    return found


@cache
def holders(own: Digits) -> int:
    """A 1 in the byte of each set that holds all of a cell's options."""
    return int.from_bytes([own == own & digits for digits in DIGIT_SETS])


@lru_cache(maxsize=1024)
def loose_groups_of(unit: Cells, options: Options) -> list[list[Group]]:
    """By their size."""
    groups = [(0, 0)]
    for cell, own in zip(members(unit), options, strict=True):
        if own:
            added = 1 << cell
            groups += [(cells | added, digits | own) for cells, digits in groups]
    found: list[list[Group]] = [[] for _ in options]
    for cells, digits in groups:
        if digits.bit_count() == (size := cells.bit_count()) + 1 and size in WING_GROUPS:
            found[size].append(Group(unit, cells, digits))
    return found
