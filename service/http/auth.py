"""Who is calling: a player, an admin, or nobody in particular."""

import hmac
from typing import cast

from flask import g, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Forbidden, Unauthorized

from service.club.admin import admin_access
from service.club.membership import admission
from service.club.players import mini_app, players
from service.club.players.players import Player
from service.http import cookies, in_telegram
from service.http.language import say
from service.http.open_routes import is_gated
from service.http.wiring import club, settings
from service.text.phrases import Phrase

SECURITY = "token"
ADMIN_COOKIE = "puzzleday-admin"


def viewer() -> Player | None:
    """The player behind the bearer token, the Mini App or the cookie. A stale cookie is nobody."""
    if "viewer" not in g:
        g.viewer = _bearer() if _has_bearer() else _in_browser()
        if g.viewer and is_gated():
            admission.refuse_if_banned(g.viewer)
    return cast(Player | None, g.viewer)


def viewer_id() -> int | None:
    known = viewer()
    return known.id if known else None


def player() -> Player:
    if known := viewer():
        return known
    if "Sec-Fetch-Site" in request.headers or cookies.token():
        raise _unauthorized(say(Phrase("You are not signed in.")))
    return _bearer()


def _has_bearer() -> bool:
    # A proxy's password prompt makes browsers send this header too, in another scheme.
    return request.headers.get("Authorization", "").lower().startswith("bearer")


def _bearer() -> Player:
    if known := players.with_token(club(), _token()):
        return known
    raise _unauthorized("That token is not a player's.")


def _in_browser() -> Player | None:
    if in_telegram.names_the_caller():
        return mini_app.player_of(club(), in_telegram.proof(), cookies.token())
    if token := cookies.token():
        cookies.require_own_page()
        known = players.with_token(club(), token)
        return known if known and in_telegram.agrees_with(known) else None
    return None


def admin() -> str:
    """The admin's name for the log."""
    expected = settings().admin_token
    token = _token()
    if expected and hmac.compare_digest(token.encode(), expected.get_secret_value().encode()):
        return f"api:{request.remote_addr}"
    if players.with_token(club(), token):
        raise Forbidden("Only an admin may do that.")
    raise _unauthorized("That token is not the admin's.")


def admin_by_link() -> str | None:
    """Their name for the log, while this browser has the session of an admin's link."""
    secret = request.cookies.get(ADMIN_COOKIE)
    return admin_access.admin_of_session(club(), secret) if secret else None


def _token() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise _unauthorized("Send your token in the header 'Authorization: Bearer TOKEN'.")
    return token.strip()


def _unauthorized(detail: str) -> Unauthorized:
    return Unauthorized(detail, www_authenticate=WWWAuthenticate("bearer"))
