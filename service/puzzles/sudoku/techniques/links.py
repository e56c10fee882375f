"""What all chains are made of, and how one is told.

A strong link joins two claims of which at least one is true. In a chain, the far end of each link
rules out the near end of the next, so one of the chain's two ends is true.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from service.puzzles.sudoku.bits import Cells, Marks, marks
from service.puzzles.sudoku.board import Board
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.techniques.names import any_of, unit_name
from service.puzzles.sudoku.techniques.step import Claim, Deduction, Inference
from service.text.phrases import Paragraph, Phrase, Text


class Link(NamedTuple):
    near: Claim
    far: Claim
    unit: Cells | None
    """Where the digit has no other place; None if the claims are the two digits of one cell."""


Chain = Sequence[Link]


def deduce(position: Position, chain: Chain, removes: Marks, surcharge: float = 0.0) -> Deduction:
    cells = relies_on = uses = 0
    for near, far, unit in chain:
        cells |= near.cells | far.cells
        uses |= marks(near.cells, 1 << near.digit) | marks(far.cells, 1 << far.digit)
        if unit is None:
            relies_on |= position.ruled_out_of(near.cells)
        else:
            relies_on |= marks(unit & ~(near.cells | far.cells), 1 << near.digit)
    units = tuple(link.unit for link in chain if link.unit is not None)
    return Deduction(
        tell(position.board, chain),
        cells,
        units,
        relies_on,
        removes=removes,
        surcharge=surcharge,
        uses=uses,
        inferences=tuple(inferences(chain)),
    )


def inferences(chain: Chain) -> Iterator[Inference]:
    for index, link in enumerate(chain):
        if index:
            yield Inference(chain[index - 1].far, link.near, strong=False)
        yield Inference(link.near, link.far, strong=True)


def tell(board: Board, chain: Chain) -> Text:
    opener, *others = chain
    sequels = (sequel(board, link) for link in others)
    return Paragraph([opening(board, opener), *sequels, ending(board, opener.near, chain[-1].far)])


def opening(board: Board, link: Link) -> Text:
    if link.unit is None:
        return Phrase("If {near} is not {gone}, it is {digit}.", **terms(board, link))
    return Phrase("If {gone} is not in {near}, {unit} has it in {far}.", **terms(board, link))


def sequel(board: Board, link: Link) -> Text:
    if link.unit is None:
        return Phrase("Then {near} is not {gone}, so it is {digit}.", **terms(board, link))
    return Phrase("Then {gone} is not in {near}, so {unit} has it in {far}.", **terms(board, link))


def ending(board: Board, first: Claim, last: Claim) -> Text:
    if first.digit == last.digit:
        ends = any_of(board, first.cells | last.cells)
        return Phrase("So {digit} is in {cells}.", digit=first.digit, cells=ends)
    return Phrase(
        "So {first} is in {here}, or {last} is in {there}.",
        first=first.digit,
        here=any_of(board, first.cells),
        last=last.digit,
        there=any_of(board, last.cells),
    )


def terms(board: Board, link: Link) -> dict[str, object]:
    near, far, unit = link
    return {
        "near": any_of(board, near.cells),
        "gone": near.digit,
        "far": any_of(board, far.cells),
        "digit": far.digit,
        "unit": unit and unit_name(board, unit),
    }
