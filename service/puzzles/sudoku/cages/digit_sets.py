"""The ways to fill a few cells with digits that all differ.

A family of digit sets is one integer, with a bit for each set. So one shift adds a digit to every
set of a family, and no order of the digits is ever tried by itself.
"""

from collections.abc import Sequence
from functools import lru_cache

from service.puzzles.sudoku.bits import Digits, bits, members, union

Family = int
Options = tuple[Digits, ...]
"""Those of each of the cells."""

_EVERY_SET = range(0, 1 << 10, 2)
_TOTALS = {digits: sum(members(digits)) for digits in _EVERY_SET}
_JUST_THE_EMPTY_SET: Family = 1

ANY_SET: Family = bits(_EVERY_SET)
WITH = [bits(digits for digits in _EVERY_SET if digits >> digit & 1) for digit in range(10)]
WITHOUT = [ANY_SET ^ family for family in WITH]
ADDING_UP_TO = {
    total: bits(digits for digits in _EVERY_SET if _TOTALS[digits] == total) for total in range(46)
}


def adding_up_to(total: int | None) -> Family:
    return ANY_SET if total is None else ADDING_UP_TO.get(total, 0)


def total_of(digits: Digits) -> int:
    return _TOTALS[digits]


def avoiding(digits: Digits) -> Family:
    """The sets with none of these."""
    return ANY_SET & ~union([WITH[digit] for digit in members(digits)])


@lru_cache(maxsize=1024)
def in_all(sets: Family) -> Digits:
    return bits([digit for digit in range(1, 10) if not sets & WITHOUT[digit]])


def fillings(options: Options) -> Family:
    """The sets that these cells can hold between them."""
    return _stages(options)[-1]


def usable(options: Options, wanted: Family) -> Options:
    """For each cell, the digits that it has in some filling which is one of the wanted sets."""
    *stages, reached = _stages(options)
    reached &= wanted
    kept = []
    for own, before in zip(reversed(options), reversed(stages), strict=True):
        digits = leading_here = 0
        for digit in members(own):
            if sets := (reached & WITH[digit]) >> (1 << digit) & before:
                digits |= 1 << digit
                leading_here |= sets
        kept.append(digits)
        reached = leading_here
    return tuple(reversed(kept))


@lru_cache(maxsize=1024)
def _stages(options: Options) -> Sequence[Family]:
    """The sets that no cell can hold, then the first, the first two, and so on."""
    stages = [_JUST_THE_EMPTY_SET]
    for own in options:
        before, after = stages[-1], 0
        for digit in members(own):
            after |= (before & WITHOUT[digit]) << (1 << digit)
        stages.append(after)
    return stages
