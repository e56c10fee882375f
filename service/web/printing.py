"""Puzzles on paper."""

from collections.abc import Sequence

from apiflask import APIBlueprint
from flask import Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from service.club.calendar import choices, days
from service.club.core.errors import Invalid
from service.club.play import printing
from service.club.play.printing import Printable
from service.http.language import language
from service.http.wiring import club
from service.puzzles.catalogue import KIND_OF, LEVELS
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Text
from service.web.paper import booklet

routes = APIBlueprint("printing", __name__, enable_openapi=False)

PAPER_LEVELS = {
    name: level for name, level in LEVELS.items() if KIND_OF[name].name in booklet.PAINTERS
}
NOT_FOR_PAPER = Phrase("That kind of puzzle cannot be played on paper.")


@routes.get("/print")
def form() -> str:
    return render_template(
        "archive/print.html", levels=PAPER_LEVELS.values(), most=printing.MOST_AT_ONCE
    )


@routes.post("/print")
def practice() -> ResponseReturnValue:
    level = choices.read_level(request.form.get("level", ""))
    if level not in PAPER_LEVELS:
        raise Invalid(NOT_FOR_PAPER)
    puzzle_ids = printing.take_fresh(club(), level, request.form.get("count", 0, type=int))
    # A viewer may fetch the file again to save it, and must get the same puzzles.
    return redirect(url_for(".several", id=puzzle_ids), 303)


@routes.get("/print/puzzles")
def several() -> Response:
    printables = printing.puzzles(club(), request.args.getlist("id", type=int))
    return _pdf(printables, "puzzles")


@routes.get("/print/puzzle/<int:puzzle_id>")
def puzzle(puzzle_id: int) -> Response:
    return _pdf(printing.puzzles(club(), [puzzle_id]), str(puzzle_id))


@routes.get("/print/day/<date>")
def day(date: str) -> Response:
    when = days.read_date(club(), date)
    return _pdf(printing.day(club(), when), when.isoformat())


def _pdf(printables: Sequence[Printable], name: str) -> Response:
    on_paper = tuple(each for each in printables if each.puzzle.level.name in PAPER_LEVELS)
    if not on_paper:
        raise Invalid(NOT_FOR_PAPER)
    return Response(
        club().costly.cached(booklet.pdf, _title(on_paper), on_paper, language()),
        mimetype="application/pdf",
        headers={"Content-Disposition": f'inline; filename="puzzleday-{name}.pdf"'},
    )


def _title(printables: Sequence[Printable]) -> Text:
    """The date, if they are all of one day."""
    day, *others = {each.puzzle.day for each in printables}
    return LocalDate(day.date, "yMMMEd") if day and not others else Phrase("Practice")
