"""Puzzles on paper."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from apiflask import APIBlueprint
from flask import Response, render_template, request
from flask.typing import ResponseReturnValue

from service import paper
from service.club.calendar import choices, days
from service.club.core import identity
from service.club.core.identity import Identity
from service.club.play import printing, walkthroughs
from service.http.auth import viewer_id
from service.http.language import language
from service.http.wiring import club
from service.puzzles.catalogue import LEVELS
from service.web.forms import see

T = TypeVar("T", bound=Hashable)

routes = APIBlueprint("printing", __name__, enable_openapi=False)


@routes.get("/print")
def form() -> str:
    return render_template("archive/print.html", levels=LEVELS.values(), most=printing.MOST_AT_ONCE)


@routes.post("/print")
def practice() -> ResponseReturnValue:
    level = choices.read_level(request.form.get("level", ""))
    puzzle_ids = printing.take_fresh(club(), level, request.form.get("count", 0, type=int))
    # A viewer may fetch the file again to save it, and must get the same puzzles.
    return see(".several", id=puzzle_ids)


@routes.get("/print/puzzles")
def several() -> Response:
    printables = printing.puzzles(club(), request.args.getlist("id", type=int))
    return _pdf(paper.puzzles, printables, "puzzles")


@routes.get("/print/puzzle/<int:puzzle_id>")
def puzzle(puzzle_id: int) -> Response:
    return _pdf(paper.puzzles, printing.puzzles(club(), [puzzle_id]), str(puzzle_id))


@routes.get("/print/day/<date>")
def day(date: str) -> Response:
    when = days.read_date(club(), date)
    return _pdf(paper.puzzles, printing.day(club(), when), when.isoformat())


@routes.get("/print/walkthrough/<int:puzzle_id>")
def walkthrough(puzzle_id: int) -> Response:
    steps = walkthroughs.walkthrough(club(), viewer_id(), puzzle_id)
    return _pdf(paper.walkthrough, steps, f"{puzzle_id}-steps")


def _pdf(make: Callable[[T, str, Identity], bytes], contents: T, name: str) -> Response:
    pdf = club().costly.cached(make, contents, language(), identity.current(club()))
    disposition = f'inline; filename="puzzleday-{name}.pdf"'
    return Response(pdf, mimetype="application/pdf", headers={"Content-Disposition": disposition})
