"""Hints, checks and the walk-through."""

from typing import Any, Self

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from service.club.play import hints, walkthroughs
from service.club.play.hints import Service
from service.http import auth
from service.http.language import say
from service.http.shapes.rules import RulesIfAny, RulesText
from service.http.wiring import club
from service.painting import svg
from service.puzzles.catalogue import grid_as_data
from service.puzzles.hint import Depth, Hint
from service.puzzles.kind import Kind

routes = APIBlueprint("hints", __name__, tag="Help")

MOST_STEPS_MARKED = 4
"""Of a variant's hint. More would bury its digit, and the board shows them one by one."""


class Step(BaseModel):
    technique: str = Field(description="Empty in a hint that only says where to look.")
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


class Taken(Step):
    depth: Depth = Field(description="How much it tells. Short of `step`, it has no `cells`.")
    overlay: str | None = Field(
        description="If the text speaks of candidates: an SVG of them and their links, to lay over "
        "the grid. Its colours are in /static/css/diagram.css."
    )
    caged: list[int] = Field(description="The cells of the cages that the reasoning rests on.")

    @classmethod
    def marked(cls, hint: Hint, kind: Kind, grid: str, **more: Any) -> Self:
        more["depth"] = hint.depth
        if not (hint.speaks_of_candidates or hint.needs_picture):
            return cls.of(hint, overlay=None, caged=[], **more)
        if len(hint.steps) > MOST_STEPS_MARKED and kind.added_rules(grid):
            hint = hint.marking_only_its_end()
        drawing = kind.draw_hint(grid, hint.position, hint)
        overlay = svg.paint_marks(drawing) if hint.speaks_of_candidates else None
        return cls.of(hint, overlay=overlay, caged=drawing.caged, **more)


class Help(Taken):
    charged: bool = Field(description="False when earlier help still applies, and is repeated.")
    penalty_ms: int = Field(description="The attempt's penalties so far.")
    hints_left: int | None


class Quote(BaseModel):
    in_hand: list[Taken] = Field(description="Help taken that still applies, the latest first.")
    hint_ms: int | None = Field(description="What a hint would cost now; null if it is refused.")
    check_ms: int | None = Field(description="The same for a check.")
    hints_left: int | None


class Price(BaseModel):
    most_ms: int | None = Field(None, description="If it would cost more, the answer is 409.")


class Wanted(BaseModel):
    depth: Depth | None = Field(
        Depth.STEP, description="Where to look; the technique, with its pattern; or the step."
    )


class Walkthrough(BaseModel):
    grid: str
    rules: RulesIfAny
    rules_text: RulesText
    solution: str
    steps: list[Step]


def _take(attempt_id: int, service: Service, price: Price, depth: Depth = Depth.STEP) -> Help:
    given = hints.take(club(), auth.player().id, attempt_id, service, price.most_ms, depth)
    return Help.marked(
        given.hint,
        given.attempt.puzzle.kind,
        given.attempt.grid,
        charged=given.charged,
        penalty_ms=given.attempt.penalty_ms,
        hints_left=given.attempt.hints_left,
    )


@routes.get("/attempts/<int:attempt_id>/help")
@routes.output(Quote)
@routes.doc(security=auth.SECURITY)
def quote(attempt_id: int) -> Quote:
    """The help that you have taken, and the price of more"""
    found = hints.quote(club(), auth.player().id, attempt_id)
    return Quote(
        in_hand=[Taken.marked(each, found.kind, found.grid) for each in found.in_hand],
        hint_ms=found.prices_ms[Service.HINT],
        check_ms=found.prices_ms[Service.CHECK],
        hints_left=found.hints_left,
    )


@routes.post("/attempts/<int:attempt_id>/hints")
@routes.input(Price, location="query")
@routes.input(Wanted)
@routes.output(Help)
@routes.doc(security=auth.SECURITY)
def hint(attempt_id: int, query_data: Price, json_data: Wanted) -> Help:
    """Take a hint from your saved position and notes

    It costs 60 seconds, which buy every depth. A ranked attempt has three hints and checks in
    all; then comes 409. The body is optional.
    """
    return _take(attempt_id, Service.HINT, query_data, json_data.depth or Depth.STEP)


@routes.post("/attempts/<int:attempt_id>/checks")
@routes.input(Price, location="query")
@routes.output(Help)
@routes.doc(security=auth.SECURITY)
def check(attempt_id: int, query_data: Price) -> Help:
    """Have your saved entries checked

    `cells` holds the wrong ones. It costs the same as a hint.
    """
    return _take(attempt_id, Service.CHECK, query_data)


@routes.get("/puzzles/<int:puzzle_id>/walkthrough")
@routes.output(Walkthrough)
def walkthrough(puzzle_id: int) -> Walkthrough:
    """Every step of a solution

    Open to a player who has finished or given up, and to everyone once the day has closed.
    """
    found = walkthroughs.walkthrough(club(), auth.viewer_id(), puzzle_id)
    steps = [Step.of(step) for step in found.steps]
    return Walkthrough(
        **grid_as_data(found.puzzle.kind, found.grid),
        rules_text=found.rules_text,
        solution=found.solution,
        steps=steps,
    )
