"""A sliding board with a step marked on it, for `diagrams/sliding.html`."""

from collections.abc import Sequence
from dataclasses import dataclass

from service.club.play.hints import Walkthrough
from service.puzzles.kind import Hint
from service.puzzles.sliding.board import GAP, Cell, Tiles, goal, numbers, side_of, tiles_after
from service.text.phrases import Phrase
from service.web.drawing.frames import Frame


@dataclass(frozen=True)
class Diagram:
    tiles: Tiles
    targets: Sequence[Cell] = ()
    homes: Sequence[Cell] = ()
    first_move: Cell | None = None

    @property
    def side(self) -> int:
        return side_of(self.tiles)

    @property
    def rows(self) -> list[Tiles]:
        starts = range(0, len(self.tiles), self.side)
        return [self.tiles[start : start + self.side] for start in starts]

    @property
    def heading(self) -> int | None:
        """The way that the first move goes, in degrees clockwise from up."""
        if self.first_move is None:
            return None
        stride = self.tiles.index(GAP) - self.first_move
        return {-self.side: 0, 1: 90, self.side: 180, -1: 270}[stride]


def frames(walkthrough: Walkthrough) -> list[Frame]:
    solved = Frame(
        Phrase("Solved"),
        Phrase("Every tile is in its place."),
        Diagram(goal(side_of(numbers(walkthrough.grid)))),
    )
    return [*map(_frame, walkthrough.steps), solved]


def _frame(step: Hint) -> Frame:
    tiles = tiles_after(step.position)
    first_move = tiles.index(numbers(step.moves)[0])
    return Frame(step.title, step.text, Diagram(tiles, step.targets, step.area, first_move))
