"""Into the admin pages, and out again."""

from http import HTTPStatus

from apiflask import APIBlueprint
from flask import Response, g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.admin import admin_access
from service.http import auth, cookies
from service.http.wiring import club
from service.web import way_back
from service.web.admin import members, players
from service.web.admin.presenting import go_to
from service.web.forms import see

routes = APIBlueprint("sign_in", __name__, enable_openapi=False)

COOKIE = auth.ADMIN_COOKIE
WAYS_IN = ("admin.sign_in.offer", "admin.sign_in.enter")


def admit() -> ResponseReturnValue | None:
    """A Telegram admin comes first, since the log then says who they are."""
    if request.endpoint in WAYS_IN:
        return None
    player_id, by_link = auth.viewer_id(), auth.admin_by_link()
    g.has_session = bool(by_link)
    g.admin = (player_id and admin_access.admin_of_player(club(), player_id)) or by_link
    if g.admin:
        return None
    way_back.remember_this_page()
    return render_template("admin/outside.html"), HTTPStatus.FORBIDDEN


def never_store(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


@routes.get("/enter/<secret>")
def offer(secret: str) -> str:
    admin_access.look_at_link(club(), secret)
    return render_template("admin/enter.html", hours=admin_access.SESSION_LIFE.seconds // 3600)


@routes.post("/enter/<secret>")
def enter(secret: str) -> ResponseReturnValue:
    cookies.keep(COOKIE, admin_access.use_link(club(), secret))
    return go_to("reports.overview")


@routes.post("/leave")
def leave() -> ResponseReturnValue:
    admin_access.end_session(club(), request.cookies.get(COOKIE, ""))
    return _go_home()


@routes.post("/end-sessions")
def end_sessions() -> ResponseReturnValue:
    admin_access.end_all_sessions(club(), g.admin)
    return _go_home()


def _go_home() -> ResponseReturnValue:
    for name in (COOKIE, members.INVITATION_COOKIE, players.LINK_COOKIE):
        cookies.keep(name, None)
    return see("today.home")
