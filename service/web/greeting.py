"""Before a page is made: who is visiting, and in which language."""

from contextlib import suppress

from flask import g, request
from werkzeug.exceptions import HTTPException

from service.club.core.errors import OUTAGES, ClubError
from service.club.players import mini_app, players
from service.http import auth, cookies, in_telegram
from service.http.wiring import club
from service.web.account import LANGUAGE_COOKIE

# A copy of the player's own choice, for the page that says that the database is out of reach.
PLAYERS_LANGUAGE_COOKIE = "players_language"


def greet() -> None:
    cookies.require_own_page()
    viewer = auth.viewer()
    choose_language()
    if viewer and request.method == "GET" and _own_token():
        cookies.keep(cookies.TOKEN, cookies.token())
        if viewer.language != request.cookies.get(PLAYERS_LANGUAGE_COOKIE):
            cookies.keep(PLAYERS_LANGUAGE_COOKIE, viewer.language)


def recognise() -> None:
    """For a request that failed before its greeting, or had none. It turns nobody away."""
    if "viewer" in g:
        return
    with suppress(ClubError, HTTPException, *OUTAGES):
        if in_telegram.names_the_caller():
            g.viewer = mini_app.player_of(club(), in_telegram.proof(), cookies.token())
        elif token := cookies.token():
            g.viewer = players.with_token(club(), token)


def _own_token() -> str | None:
    """In the Mini App, the cookie may be that of another account on the same device."""
    return None if in_telegram.names_the_caller() else cookies.token()


def choose_language() -> None:
    if "viewer" in g:
        players_own = g.viewer and g.viewer.language
    else:
        players_own = _own_token() and request.cookies.get(PLAYERS_LANGUAGE_COOKIE)
    g.chosen_language = players_own or request.cookies.get(LANGUAGE_COOKIE)
