"""The organiser's own dailies that are not out yet."""

from apiflask import APIBlueprint
from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.calendar.choices import read_level
from service.club.imports import waiting
from service.club.play import previews
from service.http import auth, guests
from service.http.wiring import club
from service.web.admin.presenting import go_to
from service.web.diagrams import preview_of
from service.web.forms import refused_on

routes = APIBlueprint("waiting", __name__, enable_openapi=False, url_prefix="/waiting")


@routes.get("")
def index(**_: int) -> str:
    level, page = request.values.get("level"), request.values.get("page", 1, type=int)
    found = waiting.listing(club(), level, page, auth.viewer_id())
    pictures = {each.id: preview_of(each.level, each.grid) for each in found.puzzles if each.grid}
    return render_template("admin/waiting.html", found=found, pictures=pictures)


@routes.post("/<int:puzzle_id>/move")
@refused_on(index)
def move(puzzle_id: int) -> ResponseReturnValue:
    moved = waiting.move(club(), puzzle_id, request.form.get("position", 0, type=int), g.admin)
    page = waiting.page_of(moved.position or 1)
    return go_to("waiting.index", level=moved.level, page=page, _anchor=f"puzzle-{puzzle_id}")


@routes.post("/<int:puzzle_id>/withdraw")
@refused_on(index)
def withdraw(puzzle_id: int) -> ResponseReturnValue:
    waiting.withdraw(club(), puzzle_id, g.admin)
    return _back(done="withdraw")


@routes.post("/withdraw")
@refused_on(index)
def withdraw_all() -> ResponseReturnValue:
    waiting.withdraw_all(club(), g.admin, read_level(request.form.get("level", "")))
    return go_to("waiting.index", done="withdraw")


@routes.post("/<int:puzzle_id>/preview")
def preview(puzzle_id: int) -> ResponseReturnValue:
    with guests.player_or_new_guest() as player:
        previews.preview(club(), puzzle_id, g.admin, player.id)
    return _back(open=puzzle_id, _anchor=f"puzzle-{puzzle_id}")


def _back(**values: object) -> ResponseReturnValue:
    where = {name: request.form.get(name) for name in ("level", "page")}
    return go_to("waiting.index", **where, **values)
