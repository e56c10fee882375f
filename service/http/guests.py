"""A visitor becomes a guest by the first thing that they do, unless that is refused."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from flask import g, request

from service.club.account import personal_data
from service.club.players import players
from service.club.players.names import checked_name
from service.club.players.players import Player
from service.http import auth, cookies
from service.http.wiring import club

PARAMETER = "guest"


@contextmanager
def player_or_new_guest(name: str | None = None) -> Iterator[Player]:
    """A guest who has only a number so far takes the name too."""
    if viewer := auth.viewer():
        chosen = (
            name and viewer.is_nameless and not viewer.banned and checked_name(name, viewer.name)
        )
        yield viewer
        if chosen:
            players.change(club(), viewer.id, name=chosen)
        return
    cookies.require_own_page()
    guest = players.register(club(), name or None)
    g.viewer = guest.player
    try:
        yield guest.player
    except Exception:
        g.viewer = None
        personal_data.delete_account(club(), guest.player.id)
        raise
    cookies.keep(cookies.TOKEN, guest.token)


def open_to_visitors(route: Callable[..., Any]) -> Callable[..., Any]:
    """For a route of the API, which a page then calls with `?guest=NAME`. That may be empty."""

    @wraps(route)
    def welcoming(**address: Any) -> Any:
        if PARAMETER not in request.args:
            return route(**address)
        with player_or_new_guest(request.args[PARAMETER]):
            return route(**address)

    return welcoming
