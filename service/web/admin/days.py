"""The days ahead, and one puzzle: its preview, and its regeneration."""

from apiflask import APIBlueprint
from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.admin import planning, rulings
from service.club.admin.regenerate import OwnGrid, regenerate
from service.club.calendar import days
from service.club.play import previews
from service.http import auth, guests
from service.http.wiring import club
from service.web.admin.presenting import go_to, reason
from service.web.diagrams import preview_of
from service.web.forms import refused_on

routes = APIBlueprint("days", __name__, enable_openapi=False)


@routes.get("/days")
def ahead() -> str:
    return render_template("admin/days.html", days=planning.days_ahead(club()))


@routes.post("/days/excuse")
@refused_on(ahead)
def excuse() -> ResponseReturnValue:
    rulings.excuse(club(), days.read_date(club(), request.form.get("date", "")), g.admin, reason())
    return go_to("days.ahead", done="excuse")


@routes.get("/puzzles/<int:puzzle_id>")
def puzzle(puzzle_id: int) -> str:
    found = planning.inspect(club(), puzzle_id, auth.viewer_id())
    return render_template(
        "admin/puzzle.html",
        found=found,
        picture=found.grid and preview_of(found.puzzle.level, found.grid),
    )


@routes.post("/puzzles/<int:puzzle_id>/preview")
def preview(puzzle_id: int) -> ResponseReturnValue:
    """Like any start it needs a player, who takes it along if they are later joined to another."""
    with guests.player_or_new_guest() as player:
        previews.preview(club(), puzzle_id, g.admin, player.id)
    return go_to("days.puzzle", puzzle_id=puzzle_id)


@routes.post("/puzzles/<int:puzzle_id>/regenerate")
@refused_on(puzzle)
def replace(puzzle_id: int) -> ResponseReturnValue:
    terms = (club(), puzzle_id, g.admin, "force" in request.form, reason())
    if typed := request.form.get("grid", "").strip():
        with guests.player_or_new_guest() as player:
            done = regenerate(*terms, grid=OwnGrid(typed, player.id))
    else:
        done = regenerate(*terms)
    news = "regenerate-other-level" if done.remark else "regenerate"
    return go_to("days.puzzle", puzzle_id=done.puzzle.id, done=news)
