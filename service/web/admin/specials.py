"""The specials: mending the words of one, and withdrawing it."""

from apiflask import APIBlueprint
from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.specials import managing, wording
from service.http.wiring import club
from service.web.admin.presenting import go_to
from service.web.forms import before, refused_on

routes = APIBlueprint("specials", __name__, enable_openapi=False)


@routes.get("/specials")
def index() -> str:
    return render_template("admin/specials.html", page=managing.page(club(), before()))


@routes.get("/specials/<int:special_id>")
def special(special_id: int) -> str:
    found = managing.look(club(), special_id)
    return render_template("admin/special.html", found=found, limits=wording)


@routes.post("/specials/<int:special_id>/mend")
@refused_on(special)
def mend(special_id: int) -> ResponseReturnValue:
    words = {name: request.form[name] for name in wording.PARTS if name in request.form}
    managing.mend(club(), special_id, g.admin, words)
    return go_to("specials.special", special_id=special_id, done="mend")


@routes.post("/specials/<int:special_id>/withdraw")
@refused_on(special)
def withdraw(special_id: int) -> ResponseReturnValue:
    managing.withdraw(club(), special_id, g.admin, request.form.get("reason", ""))
    return go_to("specials.index", done="withdraw")
