"""Before a page is made: who is visiting, and in which language."""

from contextlib import suppress

from flask import g, request

from service.club.core.errors import OUTAGES
from service.club.players import players
from service.http import auth, cookies
from service.http.wiring import club
from service.web.account import LANGUAGE_COOKIE

# A copy of the player's own choice, for the page that says that the database is out of reach.
PLAYERS_LANGUAGE_COOKIE = "players_language"


def greet() -> None:
    cookies.require_own_page()
    viewer = auth.viewer()
    choose_language()
    if viewer and request.method == "GET" and cookies.token():
        cookies.keep(cookies.TOKEN, cookies.token())
        if viewer.language != request.cookies.get(PLAYERS_LANGUAGE_COOKIE):
            cookies.keep(PLAYERS_LANGUAGE_COOKIE, viewer.language)


def recognise() -> None:
    """For a request that failed before its greeting, or had none. It turns nobody away."""
    if "viewer" not in g and (token := cookies.token()):
        with suppress(*OUTAGES):
            g.viewer = players.with_token(club(), token)


def choose_language() -> None:
    if "viewer" in g:
        players_own = g.viewer and g.viewer.language
    else:
        players_own = cookies.token() and request.cookies.get(PLAYERS_LANGUAGE_COOKIE)
    g.chosen_language = players_own or request.cookies.get(LANGUAGE_COOKIE)
