"""The duels' pages. They only show things: their buttons call the API."""

from apiflask import APIBlueprint
from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from service.club.duels import challenges, duels
from service.http import auth
from service.http.shapes.duels import Links
from service.http.wiring import club

routes = APIBlueprint("duels", __name__, enable_openapi=False)


@routes.get("/duels")
def index() -> str:
    player_id = auth.viewer_id()
    recent = duels.recent(club(), player_id) if player_id else ()
    return render_template("duels/index.html", duels=recent)


@routes.get("/duels/<int:duel_id>")
def page(duel_id: int) -> str:
    duel = duels.look(club(), auth.player().id, duel_id)
    links = duel.secret and Links.of(duel.secret)
    return render_template("duels/page.html", duel=duel, links=links)


@routes.get("/duels/<int:duel_id>/parts")
def parts(duel_id: int) -> str:
    """What may change of a duel, for a page that is already on the screen."""
    return render_template("duels/live.html", duel=duels.look(club(), auth.player().id, duel_id))


@routes.get(f"{challenges.WEB_PATH}/<secret>")
def invitation(secret: str) -> ResponseReturnValue:
    found = challenges.read_invitation(club(), secret, auth.viewer_id())
    if found.duel_id:
        return redirect(url_for(".page", duel_id=found.duel_id))
    return render_template("duels/invitation.html", invitation=found, links=Links.of(secret))
