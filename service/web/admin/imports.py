"""Import the organiser's own puzzles, and see what became of them."""

from apiflask import APIBlueprint
from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.calendar import days
from service.club.core.errors import Invalid
from service.club.imports import importing, reading, reports
from service.club.specials import publishing
from service.http import guests
from service.http.wiring import club
from service.text.phrases import Phrase
from service.web.admin.presenting import go_to
from service.web.forms import refused_on

routes = APIBlueprint("imports", __name__, enable_openapi=False, url_prefix="/import")


@routes.get("")
def form() -> str:
    return render_template(
        "admin/import.html",
        latest=reports.latest(club()),
        today=days.today(club()).date,
        reading=reading,
        publishing=publishing,
    )


@routes.post("")
@refused_on(form)
def bring() -> ResponseReturnValue:
    """Like a preview it needs a player, who will not rank on what they have seen."""
    source, plan = given_grids(), _special()
    with guests.player_or_new_guest() as player:
        import_id = reading.read(club(), source, g.admin, player.id)
        if plan:
            importing.make_special(club(), import_id, plan)
        else:
            importing.advance(club(), import_id)
    return go_to("imports.report", import_id=import_id)


@routes.get("/<int:import_id>")
def report(import_id: int) -> str:
    return render_template("admin/imported.html", report=reports.report(club(), import_id))


@routes.post("/<int:import_id>")
def go_on(import_id: int) -> ResponseReturnValue:
    tally = importing.advance(club(), import_id)
    if request.accept_mimetypes.best == "application/json":
        return vars(tally)
    return go_to("imports.report", import_id=import_id)


def given_grids() -> str | bytes:
    file, text = request.files.get("file"), request.form.get("text", "")
    if file and text.strip():
        raise Invalid(Phrase("Give a file or pasted puzzles, not both."))
    return file.read() if file else text


def _special() -> publishing.Plan | None:
    title, author, note = (request.form.get(name, "") for name in ("title", "author", "note"))
    if request.form.get("become") != "special":
        return None
    first_day = days.read_date(club(), request.form.get("first_day") or "today")
    length = request.form.get("days", 0, type=int)
    return publishing.plan(club(), title, author, note, first_day, length)
