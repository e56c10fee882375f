"""A cell that sees every place of a digit in a unit, but not along one line."""

from collections.abc import Iterator

from service.puzzles.sudoku.bits import marks
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.names import any_of, unit_name
from service.puzzles.sudoku.techniques.step import Deduction
from service.text.phrases import Phrase


def common_peer(position: Position) -> Iterator[Deduction]:
    """With plain boxes this is only ever pointing or claiming. Other rules make more of it."""
    board = position.board
    for digit, places in position.places.items():
        for unit in board.units:
            here = places & unit
            if here & (here - 1) and (victims := board.seeing(here) & places):
                reason = Phrase(
                    "In {unit}, {digit} is in {cells}, "
                    "so no cell that sees all of those can be {digit}.",
                    unit=unit_name(board, unit),
                    digit=digit,
                    cells=any_of(board, here),
                )
                yield Deduction(
                    reason,
                    cells=here,
                    units=(unit,),
                    relies_on=marks(unit ^ here, 1 << digit),
                    removes=marks(victims, 1 << digit),
                    uses=marks(here, 1 << digit),
                )
