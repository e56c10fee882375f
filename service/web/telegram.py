"""Where Telegram meets the web: the webhook, and the Mini App's way in."""

import hmac
from http import HTTPStatus

from apiflask import APIBlueprint
from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from service.club.account import linking
from service.club.messaging import inbox
from service.club.players import mini_app, players
from service.http import auth, cookies, in_telegram
from service.http.wiring import club, settings
from service.settings import MINI_APP_PATH, WEBHOOK_PATH
from service.web import way_back

routes = APIBlueprint("telegram", __name__, enable_openapi=False)


@routes.post(WEBHOOK_PATH)
def webhook() -> ResponseReturnValue:
    """Only stores the update. The answer confirms it, and a bot process handles it."""
    secret = settings().webhook_secret
    given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
    if secret is None or not hmac.compare_digest(given.encode(), secret.encode()):
        abort(HTTPStatus.FORBIDDEN)
    update = request.get_json()
    if not isinstance(update, dict):
        abort(HTTPStatus.BAD_REQUEST, "An update is a JSON object.")
    inbox.store(club(), [update])
    return ""


@routes.get(MINI_APP_PATH)
def open_app() -> str:
    """Telegram puts `initData` after the #, where only the page's script can see it."""
    return render_template("account/mini_app.html")


@routes.post(MINI_APP_PATH)
def enter_app() -> ResponseReturnValue:
    cookies.require_own_page()
    proof, visitor = in_telegram.proof(), auth.viewer()
    player = mini_app.enter(club(), proof, cookies.token())
    puzzle_id = request.args.get("puzzle", type=int)
    page = url_for("play.board", puzzle_id=puzzle_id) if puzzle_id else url_for("today.home")
    if proof.may_sign_in and visitor and not visitor.on_telegram:
        # A guest would lose their history unless they are asked about it.
        way_back.remember(page)
        page = url_for("sign_in.offer", secret=linking.new_link(club(), player.id))
    elif proof.may_sign_in and visitor != player:
        # Where a browser keeps it, this lets an old `initData` in later.
        signed_in = players.sign_in(club(), player.id)
        cookies.keep(cookies.TOKEN, signed_in.token, framed=bool(request.form.get("framed")))
    return redirect(page, HTTPStatus.SEE_OTHER)
