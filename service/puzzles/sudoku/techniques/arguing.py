"""Deductions that can be told with no more pencil work than they need.

A cage's combinations depend on all of its candidates, yet one removal seldom needs more than a few
of them gone. A hint that knows which can leave out the steps that removed the others.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from service.puzzles.sudoku.bits import PLANE, Cells, Marks, cells_with, marks, members, union
from service.puzzles.sudoku.cages.sums import Choices, choices_in
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.step import Argument, Deduction
from service.text.phrases import Text


def argued(
    position: Position,
    cells: Cells,
    units: tuple[Cells, ...],
    refutes: Callable[[Choices], Marks],
    tell: Callable[[Choices, Marks], Text],
    also_reads: Marks = 0,
) -> Deduction:
    """`refutes` reads the candidates of `cells`, and must find one that is still there."""
    choices = choices_in(position)
    removes = refutes(choices) & position.marks
    reads = marks(cells, position.board.all_digits) | also_reads
    return Deduction(
        tell(choices, removes),
        cells,
        units,
        relies_on=reads & ~position.marks,
        removes=removes,
        argument=Argument(refutes, tell),
    )


def retold(position: Position, deduction: Deduction) -> Deduction:
    """For a reader who sees this position: a digit that it rules out everywhere goes as well.

    No later step needs it gone, but left standing it would look like a slip.
    """
    if deduction.argument is None:
        return deduction
    board, choices, removes = position.board, choices_in(position), deduction.removes
    refuted = deduction.argument.refutes(choices) & position.marks
    touched = union(cells_with(digit, refuted) for digit in board.digits)
    for digit in board.digits:
        if not (standing := marks(touched, 1 << digit) & position.marks) & ~refuted:
            removes |= standing
    return replace(deduction, reason=deduction.argument.tell(choices, removes), removes=removes)


def joined(position: Position, first: Deduction, second: Deduction) -> Deduction | None:
    """One deduction for both, if the second's argument can do so in the position of the first."""
    if second.argument is None or first.cells != second.cells:
        return None
    removes = first.removes | second.removes
    if second.argument.refutes(choices_in(position)) & removes != removes:
        return None
    gone = position.ruled_out_of(second.cells) | second.relies_on & ~position.marks
    return replace(second, removes=removes, relies_on=gone)


def pared(position: Position, deduction: Deduction, unwanted: Iterable[Marks]) -> Deduction:
    """The same removals, relying on as few of the `unwanted` ones as can be, the first least."""
    if deduction.argument is None:
        return deduction
    refutes, tell = deduction.argument
    removes, relies_on, choices = deduction.removes, deduction.relies_on, choices_in(position)
    for removed in unwanted:
        for each in members(removed & relies_on):
            digit, cell = divmod(each, PLANE)
            tried = list(choices)
            if position.empty >> cell & 1:
                tried[cell] |= 1 << digit
            if refutes(tried) & removes == removes:
                choices, relies_on = tried, relies_on ^ 1 << each
    return replace(deduction, reason=tell(choices, removes), relies_on=relies_on)
