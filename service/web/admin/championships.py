"""Make championships, follow them, stop them repeating, and cancel them."""

from apiflask import APIBlueprint
from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.championships import championships, organising, standings
from service.club.championships.championships import ADMINS
from service.club.championships.drafts import MOST_DIVISIONS
from service.http.wiring import club
from service.web import championship_form
from service.web.admin.presenting import go_to
from service.web.forms import before, refused_on, whole_number
from service.web.leaderboard import ROWS_A_PAGE

routes = APIBlueprint("championships", __name__, enable_openapi=False, url_prefix="/championships")

LEADERS = 3


@routes.get("")
def index(championship_id: int | None = None) -> str:
    """`championship_id` is that of one whose form has been refused."""
    listed = championships.page(club(), ADMINS, before=before())
    return render_template(
        "admin/championships.html",
        listed=listed,
        boards=standings.tops(club(), listed.entries, None, LEADERS),
        hosts=organising.hosts(club(), g.admin),
        blank=championship_form.blank(),
        most_divisions=MOST_DIVISIONS,
        refused_id=championship_id,
    )


@routes.get("/<int:championship_id>")
def page(championship_id: int) -> str:
    """Also of a league or a group that the admin is not in."""
    cursor = request.args.get("cursor")
    which = (ROWS_A_PAGE, cursor, request.args.get("division", type=int))
    board = standings.standings(club(), championship_id, ADMINS, None, *which)
    return render_template("admin/championship.html", board=board, mine=None, cursor=cursor)


@routes.post("")
@refused_on(index)
def create() -> ResponseReturnValue:
    draft = championship_form.filled_in(whole_number("league"))
    organising.create(club(), draft, g.admin)
    return go_to("championships.index", done="made")


@routes.post("/<int:championship_id>/stop-repeating")
def stop_repeating(championship_id: int) -> ResponseReturnValue:
    organising.stop_repeating(club(), championship_id, g.admin)
    return go_to("championships.index", done="stopped")


@routes.post("/<int:championship_id>/cancel")
@refused_on(index)
def cancel(championship_id: int) -> ResponseReturnValue:
    organising.cancel(club(), championship_id, g.admin, request.form.get("reason", ""))
    return go_to("championships.index", done="cancelled")
