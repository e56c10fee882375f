"""Signing a browser in: the ways to get a link, and the link's own page."""

from http import HTTPStatus

from apiflask import APIBlueprint
from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue

from service.club.account import joining, linking, profiles
from service.club.account.joining import Consent
from service.club.core import key_values
from service.club.core.errors import OUTAGES, Conflict, NotFound
from service.http import auth, cookies
from service.http.wiring import club
from service.text.phrases import Text
from service.web import way_back

routes = APIBlueprint("sign_in", __name__, enable_openapi=False, url_prefix="/sign-in")

HIDING = {"hidden": True, "shown": False}


@routes.get("")
def ways() -> str:
    wanted = way_back.own(request.args.get("next"))
    way_back.remember(wanted)
    return _ways_page(wanted)


@routes.get("/<secret>")
def offer(secret: str, trouble: Text | None = None) -> ResponseReturnValue:
    viewer = auth.viewer()
    try:
        invitation = linking.read_link(club(), secret, viewer)
    except NotFound as refusal:
        return _ways_page(way_back.recall(), refusal.reason), HTTPStatus.NOT_FOUND
    if _is_for_handing_over(invitation):
        page = render_template("admission/hand_over.html", owner=invitation.player)
        return page, HTTPStatus.CONFLICT if trouble else HTTPStatus.OK
    page = render_template(
        "account/sign_in.html",
        owner=invitation.player,
        terms=invitation.joining,
        own=viewer and profiles.profile(club(), viewer.id),
        trouble=trouble,
    )
    return page, HTTPStatus.CONFLICT if trouble else HTTPStatus.OK


@routes.post("/<secret>")
def accept(secret: str) -> ResponseReturnValue:
    viewer_id, form = auth.viewer_id(), request.form
    if "player" in form and form.get("player", type=int) != viewer_id:
        # Another tab has played as a new guest, or signed in, and the page did not speak of them.
        return offer(secret, joining.CHANGED)
    consent = Consent(form.getlist("loss"), HIDING.get(form.get("name_is", "")))
    try:
        if _is_for_handing_over(linking.read_link(club(), secret, auth.viewer())):
            return offer(secret, joining.CHANGED)
        joined = linking.use_link(club(), secret, viewer_id if "merge" in form else None, consent)
    except (Conflict, NotFound):
        return offer(secret, joining.CHANGED)
    cookies.keep(cookies.TOKEN, joined.token)
    way_back.forget()
    return redirect(way_back.recall(), HTTPStatus.SEE_OTHER)


def _is_for_handing_over(link: linking.Invitation) -> bool:
    """An admin has opened what they made for somebody else, unless they say that it is theirs."""
    is_an_admins_browser = link.to_an_admin or auth.admin_by_link() is not None
    return link.by_admin and is_an_admins_browser and "mine" not in request.args


def _ways_page(wanted: str, trouble: Text | None = None) -> str:
    return render_template("account/ways.html", wanted=wanted, trouble=trouble, bot_link=bot_link())


def bot_link() -> str | None:
    """Error pages show it too, and must do without the database."""
    try:
        return key_values.bot_link(club())
    except OUTAGES:
        return None
