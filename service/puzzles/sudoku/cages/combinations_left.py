"""The sets of digits that can still fill a cage, by nothing but the digits on the grid."""

from service.puzzles.sudoku.bits import Digits, bits, members
from service.puzzles.sudoku.cages.digit_sets import adding_up_to, fillings
from service.puzzles.sudoku.rules import EMPTY, Cage, Rules


def combinations_left(rules: Rules, cage: Cage, progress: str) -> list[str]:
    """Each has the cage's sum and its digits so far, and can be entered with no clash."""

    def allowed(cell: int) -> Digits:
        if progress[cell] != EMPTY:
            return 1 << int(progress[cell])
        return bits(map(int, set(rules.digits) - {progress[peer] for peer in rules.peers[cell]}))

    if cage.sum is None:
        return []
    sets = fillings(tuple(map(allowed, cage.cells))) & adding_up_to(cage.sum)
    return sorted("".join(map(str, members(digits))) for digits in members(sets))
