"""A visitor's settings, signing out, and deleting an account."""

from http import HTTPStatus

from apiflask import APIBlueprint
from flask import g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from service.club.account import linking, personal_data
from service.club.core.errors import Conflict, Invalid
from service.club.players import players
from service.club.players.players import Player
from service.http import auth, cookies
from service.http.wiring import club, settings
from service.text.languages import LANGUAGES
from service.text.phrases import Phrase
from service.web import sign_in
from service.web.forms import see

routes = APIBlueprint("account", __name__, enable_openapi=False)

LANGUAGE_COOKIE = "language"
THEME_COOKIE = "theme"
# The database has only the digest of a sign-in link, so the browser that asked for it keeps it.
LINK_COOKIE = "sign_in_link"


@routes.get("/settings")
def settings_page(**news: object) -> str:
    viewer_id, secret = auth.viewer_id(), request.cookies.get(LINK_COOKIE, "")
    minutes = linking.minutes_left(club(), secret, viewer_id) if viewer_id and secret else 0
    return render_template(
        "account/settings.html",
        languages=LANGUAGES,
        chosen_language=g.get("chosen_language"),
        bot_link=sign_in.bot_link(),
        link=settings().sign_in_url(secret) if minutes else None,
        link_minutes=minutes,
        **news,
    )


@routes.post("/settings/look")
def change_look() -> ResponseReturnValue:
    language, theme = request.form.get("language", ""), request.form.get("theme")
    language = language if language in LANGUAGES else ""
    cookies.keep(LANGUAGE_COOKIE, language)
    cookies.keep(THEME_COOKIE, theme if theme in ("light", "dark") else None)
    if player_id := auth.viewer_id():
        players.change(club(), player_id, language=language)
    return _saved()


@routes.post("/settings/name")
def change_name() -> ResponseReturnValue:
    """Only what was changed on the page is changed: the rest may be out of date by now."""
    name, hidden = request.form.get("name", ""), "hidden" in request.form
    try:
        players.change(
            club(),
            _player().id,
            name=None if name == request.form.get("name_was") else name,
            hidden=None if str(hidden) == request.form.get("hidden_was") else hidden,
        )
    except Invalid as refusal:
        return settings_page(name_trouble=refusal.reason), HTTPStatus.UNPROCESSABLE_ENTITY
    return _saved()


@routes.post("/settings/link")
def link_another_device() -> ResponseReturnValue:
    cookies.keep(LINK_COOKIE, linking.new_link(club(), _player().id), life=linking.LINK_LIFE)
    return see(".settings_page", _anchor="devices")


@routes.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    _player()
    players.sign_out(club(), cookies.token() or "")
    return _forget_the_visitor("signed-out")


@routes.post("/settings/sign-out-others")
def sign_out_others() -> ResponseReturnValue:
    players.sign_out_others(club(), _player().id, cookies.token() or "")
    return see(".settings_page", others_out=1, _anchor="devices")


@routes.post("/settings/delete")
def delete() -> ResponseReturnValue:
    personal_data.delete_account(club(), _player().id)
    return _forget_the_visitor("account-deleted")


@routes.get("/<any('signed-out', 'account-deleted'):outcome>")
def farewell(outcome: str) -> ResponseReturnValue:
    if auth.viewer():
        return redirect(url_for("today.home"))
    return render_template("account/farewell.html", deleted=outcome == "account-deleted")


def _player() -> Player:
    """The player that the form was shown to. Another tab may have signed in as somebody else."""
    player = auth.viewer()
    if player is None or player.id != request.form.get("player", type=int):
        raise Conflict(Phrase("That page was for another account. Nothing has changed."))
    return player


def _saved() -> ResponseReturnValue:
    return see(".settings_page", saved=1)


def _forget_the_visitor(outcome: str) -> ResponseReturnValue:
    for name in (cookies.TOKEN, LINK_COOKIE):
        cookies.keep(name, None)
    response = redirect(url_for(".farewell", outcome=outcome), HTTPStatus.SEE_OTHER)
    # It clears the whole host, which a sub-path shares: there `pages/forget.js` does the work.
    if not request.script_root:
        response.headers["Clear-Site-Data"] = '"storage"'
    return response
