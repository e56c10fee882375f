"""The championships' pages, and those on which a league's owner runs its own."""

from apiflask import APIBlueprint
from flask import render_template, request
from flask.typing import ResponseReturnValue

from service.club.championships import championships, organising, standings
from service.club.championships.championships import of_league, seen_by
from service.club.championships.organising import Owner
from service.club.leagues import leagues
from service.http import auth
from service.http.wiring import club
from service.web import championship_form
from service.web.forms import before, refused_on, see
from service.web.leaderboard import ROWS_A_PAGE

routes = APIBlueprint("championships", __name__, enable_openapi=False)


@routes.get("/championships")
def index() -> str:
    viewer_id = auth.viewer_id()
    return render_template(
        "championships/index.html",
        current=() if before() else championships.current(club(), seen_by(viewer_id)),
        hall=championships.hall_of_fame(club(), seen_by(viewer_id), viewer_id, before()),
    )


@routes.get("/championships/<int:championship_id>")
def page(championship_id: int) -> str:
    viewer_id, cursor = auth.viewer_id(), request.args.get("cursor")
    which = (ROWS_A_PAGE, cursor, request.args.get("division", type=int))
    found = standings.standings(club(), championship_id, seen_by(viewer_id), viewer_id, *which)
    mine = standings.prospects(club(), found.championship, viewer_id) if viewer_id else None
    return render_template("championships/page.html", board=found, mine=mine, cursor=cursor)


@routes.get("/leagues/<int:league_id>/championships")
def of_a_league(league_id: int) -> str:
    viewer_id = auth.player().id
    return render_template(
        "championships/league.html",
        league=leagues.league(club(), league_id, viewer_id),
        listed=championships.page(club(), of_league(league_id), viewer_id).entries,
        blank=championship_form.blank(),
    )


@routes.post("/leagues/<int:league_id>/championships")
@refused_on(of_a_league)
def create(league_id: int) -> ResponseReturnValue:
    owner = Owner(auth.player().id)
    made = organising.create(club(), championship_form.filled_in(league_id), owner)
    return see(".page", championship_id=made)


@routes.post("/leagues/<int:league_id>/championships/end")
@refused_on(of_a_league)
def end(league_id: int) -> ResponseReturnValue:
    act = organising.cancel if "cancel" in request.form else organising.stop_repeating
    act(club(), request.form.get("championship", 0, type=int), Owner(auth.player().id))
    return see(".of_a_league", league_id=league_id)
