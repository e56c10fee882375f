"""The club's name and welcome."""

from apiflask import APIBlueprint
from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.admin import club_name
from service.club.announcements.wording import LONGEST_NAME, LONGEST_WELCOME
from service.club.core import identity
from service.http.wiring import club
from service.web.admin.presenting import go_to
from service.web.forms import refused_on

routes = APIBlueprint("club", __name__, enable_openapi=False)


@routes.get("/club")
def index() -> str:
    return render_template(
        "admin/club.html",
        # Another replica may have taken the change.
        identity=identity.fresh(club()),
        default_name=club().default_name,
        longest_name=LONGEST_NAME,
        longest_welcome=LONGEST_WELCOME,
    )


@routes.post("/club")
@refused_on(index)
def change() -> ResponseReturnValue:
    club_name.change(club(), g.admin, request.form.get("name"), request.form.get("welcome"))
    return go_to("club.index", done="club")


@routes.post("/club/reset")
def reset() -> ResponseReturnValue:
    club_name.reset(club(), g.admin)
    return go_to("club.index", done="club")
