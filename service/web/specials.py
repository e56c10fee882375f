"""The specials, and the page of one."""

from apiflask import APIBlueprint
from flask import render_template

from service.club.specials import specials
from service.http.auth import viewer_id
from service.http.wiring import club
from service.web.forms import before

routes = APIBlueprint("specials", __name__, enable_openapi=False)

ROWS_AT_A_GLANCE = 5


@routes.get("/specials")
def index() -> str:
    found = specials.page(club(), viewer_id(), before())
    return render_template("specials/index.html", page=found)


@routes.get("/specials/<int:special_id>")
def special(special_id: int) -> str:
    lineup = specials.lineup(club(), special_id, viewer_id())
    boards = specials.boards(club(), lineup, viewer_id(), ROWS_AT_A_GLANCE)
    return render_template("specials/page.html", lineup=lineup, boards=boards)
