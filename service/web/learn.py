"""The rules, and a page for each technique."""

from datetime import timedelta

from apiflask import APIBlueprint
from flask import render_template

from service.club.attempts import scoring
from service.club.calendar import days
from service.club.core.errors import NotFound
from service.http.wiring import club
from service.puzzles.catalogue import LEVELS
from service.puzzles.sudoku.drawing import draw_step
from service.puzzles.sudoku.grid import grid_with
from service.puzzles.sudoku.hints import hint_for_step
from service.puzzles.sudoku.ladder import CLASSIC_LADDER, TECHNIQUES, VARIANT_LADDER
from service.puzzles.sudoku.wording import RULE_OF, sentences
from service.text.phrases import Phrase
from service.web.diagrams import diagram
from service.web.examples import example_of

routes = APIBlueprint("learn", __name__, enable_openapi=False)


@routes.get("/learn")
def index() -> str:
    return render_template(
        "learn/index.html",
        techniques=TECHNIQUES.values(),
        rule_of=RULE_OF,
        levels=[LEVELS[name] for name in club().lineup],
        points_for=scoring.points_for,
        hints=scoring.HINTS_WHEN_RANKED,
        penalty_seconds=scoring.HINT_PENALTY // timedelta(seconds=1),
        move_seconds=scoring.MOVE_PENALTY // timedelta(seconds=1),
        closing_hours=days.CLOSES_AFTER // timedelta(hours=1),
    )


@routes.get("/learn/<slug>")
def technique(slug: str) -> str:
    if slug not in TECHNIQUES:
        raise NotFound(Phrase("There is no such technique."))
    example = example_of(TECHNIQUES[slug])
    step = hint_for_step(example, example.before.marks)
    grid = grid_with(step.position, example.before.board.rules)
    ladder = [None, *(VARIANT_LADDER if example.technique.only_in else CLASSIC_LADDER), None]
    rung = ladder.index(example.technique)
    return render_template(
        f"learn/techniques/{slug}.html",
        technique=example.technique,
        diagram=diagram(draw_step(grid, step)),
        added_rules=sentences(example.before.board.rules).values(),
        reasoning=step.text,
        easier=ladder[rung - 1],
        harder=ladder[rung + 1],
    )
