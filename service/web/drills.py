"""Drills. Each form leads back to the drill's page, which shows it open or over."""

from contextlib import suppress

from apiflask import APIBlueprint
from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from service.club.drills import dealing, drills, mastery
from service.club.drills.mastery import Mastery
from service.http import auth, guests
from service.http.wiring import club
from service.puzzles.catalogue import grid_as_data
from service.puzzles.hint import Depth
from service.web.diagrams import diagram
from service.web.forms import see

routes = APIBlueprint("drills", __name__, url_prefix="/drills", enable_openapi=False)


@routes.app_template_global()
def viewers_mastery() -> Mastery:
    """For any page that offers a drill."""
    return mastery.mastery(club(), auth.viewer_id())


@routes.get("")
def index() -> str:
    return render_template("drills/index.html", mastery=viewers_mastery(), rule=mastery.RULE)


@routes.post("")
@guests.open_to_visitors
def start() -> ResponseReturnValue:
    return _to_the_page(dealing.deal(club(), auth.player().id, request.form.get("technique")))


@routes.get("/<int:attempt_id>")
def page(attempt_id: int) -> str:
    drill = drills.look(club(), auth.player().id, attempt_id)
    attempt, kind = drill.attempt, drill.attempt.puzzle.kind
    about = {"drill": drill, "added_rules": kind.added_rules(attempt.grid)}
    if drill.finding:
        return render_template("drills/over.html", **about, diagram=diagram(drill.drawing))
    facts = {
        "id": attempt.id,
        **grid_as_data(kind, attempt.grid),
        "notes": attempt.notes,
        "area": drill.hint.area if drill.hint else (),
        "pattern": drill.hint.pattern if drill.hint else (),
    }
    return render_template("drills/board.html", **about, facts=facts)


@routes.post("/<int:attempt_id>/answer")
def answer(attempt_id: int) -> ResponseReturnValue:
    with suppress(drills.Over):  # It was answered in another tab, and its page tells how.
        drills.answer(club(), auth.player().id, attempt_id, request.form.get("answer", ""))
    return _to_the_page(attempt_id)


@routes.post("/<int:attempt_id>/hint")
def hint(attempt_id: int) -> ResponseReturnValue:
    depth = Depth.TECHNIQUE if request.form.get("depth") == Depth.TECHNIQUE else Depth.WHERE
    drills.nudge(club(), auth.player().id, attempt_id, depth)
    return _to_the_page(attempt_id)


@routes.post("/<int:attempt_id>/give-up")
def give_up(attempt_id: int) -> ResponseReturnValue:
    drills.give_up(club(), auth.player().id, attempt_id)
    return _to_the_page(attempt_id)


def page_of(puzzle_id: int) -> str | None:
    """If that puzzle is one of the viewer's drills."""
    attempt_id = drills.at_puzzle(club(), auth.viewer_id(), puzzle_id)
    return url_for("drills.page", attempt_id=attempt_id) if attempt_id else None


def _to_the_page(attempt_id: int) -> ResponseReturnValue:
    return see(".page", attempt_id=attempt_id)
