"""Lower bounds on the moves that a board needs: additive pattern databases.

The tiles are split into groups. A group's table holds, for each placing of its tiles, the fewest
moves that bring them home on an otherwise empty board. A move shifts a tile of one group only, so
the sum over the groups never overestimates, and changes by exactly one with each move.

A placing is a number in base `cells`, with a digit for the cell of each tile. A set of placings is
an integer with a bit for each, so moving a tile in all of them at once is one shift.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from service.puzzles.sliding.board import GAP, Cell, Tile, Tiles, home

Group = tuple[Tile, ...]
Placings = int


class Strength(IntEnum):
    """How many bytes a board's tables may take. Larger ones prune more, and take longer to make."""

    QUICK = 250_000
    STRONG = 4_000_000
    STRONGEST = 60_000_000


LARGEST_GROUP = 6
# Tiles whose homes are close get in each other's way most, which is all that a table can see.
COMPACT_GROUPS: dict[tuple[int, int], tuple[Group, ...]] = {
    (4, 4): ((1, 2, 5, 6), (3, 4, 7, 8), (9, 10, 13, 14), (11, 12, 15)),
    (4, 5): ((1, 2, 3, 5, 6), (4, 7, 8, 11, 12), (9, 10, 13, 14, 15)),
    (4, 6): ((1, 5, 6, 9, 10, 13), (7, 8, 11, 12, 14, 15), (2, 3, 4)),
}


class Pattern(NamedTuple):
    group: Group
    moves: bytes
    """The fewest moves from each placing."""

    def placing(self, tiles: Tiles) -> int:
        return _placing([tiles.index(tile) for tile in self.group], len(tiles))


class _Space(NamedTuple):
    """What the groups of one size share."""

    placings: Placings
    steps: list[tuple[Placings, int]]
    """Each tile's way right and way down: the placings that allow it, and what it adds to them."""


@cache
def patterns(side: int, strength: Strength) -> tuple[Pattern, ...]:
    groups = _groups(side, strength)
    # Making these is most of the work on a large board, whose groups are single tiles.
    spaces = {size: _space(side, size) for size in set(map(len, groups))}
    return tuple(Pattern(group, _table(group, side, spaces[len(group)])) for group in groups)


def estimate(tiles: Tiles, tables: Sequence[Pattern]) -> int:
    return sum(pattern.moves[pattern.placing(tiles)] for pattern in tables)


def mirror_cell(cell: Cell, side: int) -> Cell:
    return cell % side * side + cell // side


def mirror_tile(tile: Tile, side: int) -> Tile:
    return GAP if tile == GAP else mirror_cell(home(tile), side) + 1


def mirror(tiles: Tiles, side: int) -> Tiles:
    """The board flipped about its diagonal: as far from the goal, but with another estimate."""
    return tuple(mirror_tile(tiles[mirror_cell(cell, side)], side) for cell in range(len(tiles)))


def _groups(side: int, strength: Strength) -> tuple[Group, ...]:
    cells = side * side
    tiles = tuple(range(1, cells))
    for size in range(LARGEST_GROUP, 0, -1):
        in_order = tuple(tiles[first : first + size] for first in range(0, len(tiles), size))
        groups = COMPACT_GROUPS.get((side, size), in_order)
        if sum(cells ** len(group) for group in groups) <= strength:
            break
    return groups


def _placing(digits: Sequence[Cell], cells: int) -> int:
    return sum(cell * int(cells**place) for place, cell in enumerate(digits))


def _table(group: Group, side: int, space: _Space) -> bytes:
    # Unpacking bits into bytes is the slow part, so it is done per binary digit, not per layer.
    planes = [0] * 8
    for moves, layer in enumerate(_layers(group, side, space)):
        for bit in range(moves.bit_length()):
            if moves >> bit & 1:
                planes[bit] |= layer
    table = sum(_byte_per_bit(plane, 1 << bit) for bit, plane in enumerate(planes))
    return table.to_bytes((side * side) ** len(group), "little")


def _byte_per_bit(bits: int, value: int) -> int:
    digits = f"{bits:b}".encode()
    return int.from_bytes(digits.translate(bytes.maketrans(b"01", bytes((0, value)))))


def _space(side: int, size: int) -> _Space:
    cells = side * side
    has_room = {
        1: [cell for cell in range(cells) if cell % side < side - 1],
        side: list(range(cells - side)),
    }
    steps = [
        (_where(place, among, cells, size), stride * cells**place)
        for place in range(size)
        for stride, among in has_room.items()
    ]
    return _Space(_without_overlap(cells, size), steps)


def _layers(group: Group, side: int, space: _Space) -> Iterator[Placings]:
    """Breadth-first search from home: the placings that are 0, 1, 2 … moves away."""
    unseen, steps = space
    layer = 1 << _placing([home(tile) for tile in group], side * side)
    while layer:
        yield layer
        unseen ^= layer
        moved = (((layer & room) << shift) | ((layer >> shift) & room) for room, shift in steps)
        layer = reduce(or_, moved) & unseen


def _without_overlap(cells: int, size: int) -> Placings:
    """The placings in which no two tiles share a cell."""
    overlapping = 0
    for cell in range(cells):
        taken = 0
        for place in range(size):
            here = _where(place, [cell], cells, size)
            overlapping |= taken & here
            taken |= here
    everything: Placings = (1 << cells**size) - 1
    return everything ^ overlapping


def _where(place: int, among: Iterable[Cell], cells: int, size: int) -> Placings:
    """The placings of `size` tiles in which the tile at `place` is in one of some cells."""
    run, length = cells**place, cells**size
    placings: Placings = sum(((1 << run) - 1) << (cell * run) for cell in among)
    period = run * cells
    while period < length:
        placings |= placings << period
        period *= 2
    everything: Placings = (1 << length) - 1
    return placings & everything
