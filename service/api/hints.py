"""Hints, checks and the walk-through."""

from typing import Any, Self

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from service.club.play import hints
from service.http import auth
from service.http.language import say
from service.http.wiring import club
from service.puzzles.kind import Hint

routes = APIBlueprint("hints", __name__, tag="Help")


class Step(BaseModel):
    technique: str
    title: str
    text: str
    position: str = Field(description="The grid that the text speaks of.")
    cells: list[int] = Field(description="The cells to fill or mend, as indexes into the grid.")
    pattern: list[int] = Field(description="The cells that the reasoning rests on.")
    area: list[int] = Field(description="Where to look.")
    moves: str = Field(description="For a sliding puzzle, the tiles to move from `position`.")

    @classmethod
    def of(cls, hint: Hint, **more: Any) -> Self:
        return cls(
            technique=hint.technique,
            title=say(hint.title),
            text=say(hint.text),
            position=hint.position,
            cells=list(hint.targets),
            pattern=list(hint.pattern),
            area=list(hint.area),
            moves=hint.moves,
            **more,
        )


class Help(Step):
    charged: bool = Field(description="False when asked again from the same position.")
    penalty_ms: int = Field(description="The attempt's penalties so far.")
    hints_left: int | None


class Walkthrough(BaseModel):
    grid: str
    solution: str
    steps: list[Step]


def _present(given: hints.Help) -> Help:
    return Help.of(
        given.hint,
        charged=given.charged,
        penalty_ms=given.attempt.penalty_ms,
        hints_left=given.attempt.hints_left,
    )


@routes.post("/attempts/<int:attempt_id>/hints")
@routes.output(Help)
@routes.doc(security=auth.SECURITY)
def hint(attempt_id: int) -> Help:
    """Take a hint from your saved position

    It costs 60 seconds. A ranked attempt has three hints and checks in all; then comes 409.
    """
    return _present(hints.hint(club(), auth.player().id, attempt_id))


@routes.post("/attempts/<int:attempt_id>/checks")
@routes.output(Help)
@routes.doc(security=auth.SECURITY)
def check(attempt_id: int) -> Help:
    """Have your saved entries checked

    `cells` holds the wrong ones. It costs the same as a hint.
    """
    return _present(hints.check(club(), auth.player().id, attempt_id))


@routes.get("/puzzles/<int:puzzle_id>/walkthrough")
@routes.output(Walkthrough)
def walkthrough(puzzle_id: int) -> Walkthrough:
    """Every step of a solution

    Open to a player who has finished or given up, and to everyone once the day has closed.
    """
    found = hints.walkthrough(club(), auth.viewer_id(), puzzle_id)
    steps = [Step.of(step) for step in found.steps]
    return Walkthrough(grid=found.grid, solution=found.solution, steps=steps)
