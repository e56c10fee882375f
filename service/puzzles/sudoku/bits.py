"""Sets as integers, so that one operation covers a whole board.

A set of cells has a bit for each cell, and a set of digits a bit for each digit. A candidate is
one digit in one cell; a set of them, the pencil marks, is a set of cells for each digit in turn.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

Cells = int
Digits = int
Marks = int
Candidate = int

PLANE = 81
ALL_CELLS = (1 << PLANE) - 1


def bits(items: Iterable[int]) -> int:
    found = 0
    for item in items:
        found |= 1 << item
    return found


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


@lru_cache(maxsize=8192)
def members(items: int) -> tuple[int, ...]:
    """The members of a set, lowest first."""
    found = []
    while items:
        highest = items.bit_length() - 1
        found.append(highest)
        items ^= 1 << highest
    return tuple(found[::-1])


def candidate(cell: int, digit: int) -> Candidate:
    return digit * PLANE + cell


def cell_of(candidate: Candidate) -> int:
    return candidate % PLANE


def digit_of(candidate: Candidate) -> int:
    return candidate // PLANE


def marks(cells: Cells, digits: Digits) -> Marks:
    """Each of these digits in each of these cells."""
    found = 0
    for digit in members(digits):
        found |= cells << digit * PLANE
    return found


def cells_with(digit: int, marks: Marks) -> Cells:
    return marks >> digit * PLANE & ALL_CELLS
