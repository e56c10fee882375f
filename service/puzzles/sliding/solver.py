"""Shortest solutions, by iterative-deepening A*.

A search is bounded by the boards it may visit and not by a clock, so its result is the same on
every machine. Playing the first move of a solution never makes the next search longer: the
estimate changes by one a move and moves are tried in a fixed order, so each path that the second
search walks was walked by the first, with that move put in front or taken off.
"""

import sys
from collections.abc import Sequence

from service.puzzles.kind import Refusal
from service.puzzles.sliding.board import (
    GAP,
    Cell,
    Path,
    Tile,
    Tiles,
    is_solvable,
    neighbours,
    side_of,
)
from service.puzzles.sliding.heuristics import (
    Pattern,
    Strength,
    estimate,
    mirror,
    mirror_cell,
    mirror_tile,
    patterns,
)
from service.text.phrases import Phrase

LARGEST_SIDE = 50
"""The tables hold a byte for each tile in each cell, however near to its goal a board is."""
UNLIMITED = sys.maxsize
NOWHERE = -1
EFFORTS = {Strength.QUICK: 100_000, Strength.STRONG: 3_000_000, Strength.STRONGEST: UNLIMITED}
"""Each search may take about as long as it would to make the next tables."""


class _BudgetSpent(Exception):
    pass


def solve(tiles: Tiles) -> Path | None:
    """A shortest solution however long it takes to find, or None if there is no solution.

    Raises `Refusal` for a board that is too large.
    """
    if not is_solvable(tiles):
        return None
    if (side := side_of(tiles)) > LARGEST_SIDE:
        raise Refusal(
            Phrase(
                "A board can be up to {most}×{most}, and one is {side}×{side}.",
                most=LARGEST_SIDE,
                side=side,
            )
        )
    found = (shortest(tiles, strength, budget) for strength, budget in EFFORTS.items())
    try:
        return next(path for path in found if path is not None)
    except RecursionError:
        raise Refusal(Phrase("A solution of over 900 moves is out of reach.")) from None


def shortest(
    tiles: Tiles, strength: Strength, budget: int, longest: int = UNLIMITED
) -> Path | None:
    """A shortest solution; None if none within `longest` moves is found in `budget` visits."""
    if not is_solvable(tiles):
        return None
    try:
        return _deepen(tiles, patterns(side_of(tiles), strength), budget, longest)
    except _BudgetSpent:
        return None


def _deepen(tiles: Tiles, tables: Sequence[Pattern], budget: int, longest: int) -> Path | None:
    """The hot loop, which updates in place. A name that ends in 2 is the mirror board's."""
    side, board = side_of(tiles), list(tiles)
    mirrored = mirror(tiles, side)
    placings = [pattern.placing(tiles) for pattern in tables]
    placings2 = [pattern.placing(mirrored) for pattern in tables]
    digit_of = {
        tile: (pattern.moves, group, len(tiles) ** place)
        for group, pattern in enumerate(tables)
        for place, tile in enumerate(pattern.group)
    }
    digits = {tile: digit_of[tile] + digit_of[mirror_tile(tile, side)] for tile in digit_of}
    steps = [
        [(cell, gap - cell, mirror_cell(gap, side) - mirror_cell(cell, side)) for cell in cells]
        for gap, cells in enumerate(neighbours(side))
    ]
    backwards: list[Tile] = []

    def search(gap: Cell, came_from: Cell, allowed: int, needed: int, needed2: int) -> bool:
        nonlocal budget
        if not needed:
            return True
        if (budget := budget - 1) < 0:
            raise _BudgetSpent
        for cell, step, step2 in steps[gap]:
            if cell == came_from:
                continue
            tile = board[cell]
            moves, group, weight, moves2, group2, weight2 = digits[tile]
            old = placings[group]
            new = old + step * weight
            left = needed + moves[new] - moves[old]
            if left >= allowed:
                continue
            old2 = placings2[group2]
            new2 = old2 + step2 * weight2
            left2 = needed2 + moves2[new2] - moves2[old2]
            if left2 >= allowed:
                continue
            board[gap], placings[group], placings2[group2] = tile, new, new2
            if search(cell, gap, allowed - 1, left, left2):
                backwards.append(tile)
                return True
            board[cell], placings[group], placings2[group2] = tile, old, old2
        return False

    estimates = estimate(tiles, tables), estimate(mirrored, tables)
    # Every solution of a board has the parity of its estimate.
    depths = range(max(estimates), longest + 1, 2)
    found = any(search(tiles.index(GAP), NOWHERE, allowed, *estimates) for allowed in depths)
    return tuple(reversed(backwards)) if found else None
