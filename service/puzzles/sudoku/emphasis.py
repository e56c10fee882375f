"""What the picture of a hint brings forward in a grid with cages, and what it leaves out."""

from collections.abc import Sequence

from service.puzzles.drawing import Digit, Look
from service.puzzles.hint import Hint
from service.puzzles.sudoku.ladder import TECHNIQUES
from service.puzzles.sudoku.rules import Cage, Rules
from service.puzzles.sudoku.techniques.step import Family


def cages_spoken_of(rules: Rules, hint: Hint) -> list[Cage]:
    return [cage for step in hint.each_step for cage in _cages_of(rules, step)]


def _cages_of(rules: Rules, step: Hint) -> list[Cage]:
    pattern = {*step.pattern, *step.targets}
    match _family_of(step):
        case Family.CAGES:
            return _within(rules, pattern) or _within(rules, set(step.area))
        case Family.SUMS:
            # The cages that are added up fill the area, less its innies and with its outies.
            added = pattern.symmetric_difference(step.area)
            found = _within(rules, added)
            return found if sum(len(cage.cells) for cage in found) == len(added) else []
        case _:
            return []


def candidates_that_matter(hint: Hint) -> Sequence[Digit]:
    """A Killer starts with all nine in every cell, which would bury the sums and the step."""
    if hint.links:  # A chain rests on units that its area does not name.
        return hint.candidates
    cells = {each.cell for each in hint.candidates if each.look is not Look.CANDIDATE}
    for step in hint.each_step:
        # These read only the sums or the digits in their area.
        is_plain = _family_of(step) is Family.SUMS or step.technique == "naked-single"
        cells.update(step.pattern, () if is_plain else step.area)
    return [each for each in hint.candidates if each.cell in cells]


def _family_of(step: Hint) -> Family | None:
    return TECHNIQUES[step.technique].family if step.technique in TECHNIQUES else None


def _within(rules: Rules, cells: set[int]) -> list[Cage]:
    return [cage for cage in rules.cages if cells.issuperset(cage.cells)]
