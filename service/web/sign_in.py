"""Signing a browser in: the ways to get a link, and the link's own page."""

from http import HTTPStatus

from apiflask import APIBlueprint
from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue

from service.club.account import linking
from service.club.core import key_values
from service.club.core.errors import OUTAGES
from service.http import auth, cookies
from service.http.wiring import club
from service.web import way_back

routes = APIBlueprint("sign_in", __name__, enable_openapi=False, url_prefix="/sign-in")


@routes.get("")
def ways() -> str:
    wanted = way_back.own(request.args.get("next"))
    way_back.remember(wanted)
    return render_template("account/ways.html", wanted=wanted, bot_link=bot_link())


@routes.get("/<secret>")
def offer(secret: str) -> str:
    invitation = linking.read_link(club(), secret, auth.viewer())
    return render_template("account/sign_in.html", invitation=invitation)


@routes.post("/<secret>")
def accept(secret: str) -> ResponseReturnValue:
    bringing = auth.viewer_id() if "merge" in request.form else None
    cookies.keep(cookies.TOKEN, linking.use_link(club(), secret, bringing).token)
    way_back.forget()
    return redirect(way_back.recall(), HTTPStatus.SEE_OTHER)


def bot_link() -> str | None:
    """Error pages show it too, and must do without the database."""
    try:
        return key_values.recall(club(), key_values.Key.BOT_LINK)
    except OUTAGES:
        return None
