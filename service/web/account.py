"""A visitor's settings, and signing in and out."""

from http import HTTPStatus

from apiflask import APIBlueprint
from flask import g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from service.club.account import linking, personal_data
from service.club.core import key_values
from service.club.core.errors import Conflict, Invalid
from service.club.players import players
from service.club.players.players import Player
from service.http import auth, cookies
from service.http.wiring import club, settings
from service.text.languages import LANGUAGES
from service.text.phrases import Phrase

routes = APIBlueprint("account", __name__, enable_openapi=False)

LANGUAGE_COOKIE = "language"
THEME_COOKIE = "theme"


@routes.get("/settings")
def settings_page(**news: object) -> str:
    bot_link = key_values.recall(club(), key_values.Key.BOT_LINK)
    return render_template(
        "account/settings.html",
        languages=LANGUAGES,
        chosen_language=g.get("chosen_language"),
        bot_link=bot_link,
        link_minutes=linking.LINK_LIFE.seconds // 60,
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
    name, hidden = request.form.get("name", ""), "hidden" in request.form
    try:
        players.change(club(), _player().id, name=name, hidden=hidden)
    except Invalid as refusal:
        return settings_page(name_trouble=refusal.reason), HTTPStatus.UNPROCESSABLE_ENTITY
    return _saved()


@routes.post("/settings/link")
def link_another_device() -> str:
    return settings_page(link=settings().sign_in_url(linking.new_link(club(), _player().id)))


@routes.get("/sign-in/<secret>")
def offer_sign_in(secret: str) -> str:
    invitation = linking.read_link(club(), secret, auth.viewer())
    return render_template("account/sign_in.html", invitation=invitation)


@routes.post("/sign-in/<secret>")
def sign_in(secret: str) -> ResponseReturnValue:
    bringing = auth.viewer_id() if "merge" in request.form else None
    cookies.keep(cookies.TOKEN, linking.use_link(club(), secret, bringing).token)
    return redirect(url_for("today.home"), HTTPStatus.SEE_OTHER)


@routes.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    _player()
    players.sign_out(club(), cookies.token() or "")
    return _forget_the_visitor()


@routes.post("/settings/sign-out-others")
def sign_out_others() -> ResponseReturnValue:
    players.sign_out_others(club(), _player().id, cookies.token() or "")
    return _saved()


@routes.post("/settings/delete")
def delete() -> ResponseReturnValue:
    personal_data.delete_account(club(), _player().id)
    return _forget_the_visitor()


def _player() -> Player:
    """The player that the form was shown to. Another tab may have signed in as somebody else."""
    player = auth.viewer()
    if player is None or player.id != request.form.get("player", type=int):
        raise Conflict(Phrase("That page was for another account. Nothing has changed."))
    return player


def _saved() -> ResponseReturnValue:
    return redirect(url_for("account.settings_page", saved=1), HTTPStatus.SEE_OTHER)


def _forget_the_visitor() -> ResponseReturnValue:
    cookies.keep(cookies.TOKEN, None)
    response = redirect(url_for("today.home"), HTTPStatus.SEE_OTHER)
    response.headers["Clear-Site-Data"] = '"storage"'
    return response
