"""The sets of digits that can still fill a cage, by nothing but the digits on the grid."""

from collections.abc import Sequence
from itertools import combinations

from service.puzzles.sudoku.rules import EMPTY, Cage, Rules


def combinations_left(rules: Rules, cage: Cage, progress: str) -> list[str]:
    """Each has the cage's sum and its digits so far, and can be entered with no clash."""
    allowed = [
        set(rules.digits) - {progress[peer] for peer in rules.peers[cell]}
        if progress[cell] == EMPTY
        else {progress[cell]}
        for cell in cage.cells
    ]
    return [
        "".join(digits)
        for digits in combinations(rules.digits, len(cage.cells))
        if sum(map(int, digits)) == cage.sum and _can_be_dealt(frozenset(digits), allowed)
    ]


def _can_be_dealt(digits: frozenset[str], allowed: Sequence[set[str]]) -> bool:
    rests = {digits}
    for of_a_cell in allowed:
        rests = {rest - {digit} for rest in rests for digit in rest & of_a_cell}
    return bool(rests)
