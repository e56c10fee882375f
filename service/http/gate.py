"""The one gate of a members-only club, before every page and route that is not open to all."""

from contextlib import suppress
from functools import partial
from http import HTTPStatus

from flask import Response, after_this_request, request

from service.club.core.errors import OUTAGES
from service.club.membership import admission, decisions
from service.http import auth
from service.http.open_routes import is_gated
from service.http.wiring import club


def keep_outsiders_out() -> None:
    if not is_gated() or admission.may_enter(club(), auth.viewer_id()):
        return
    admin = auth.admin_by_link()
    if admin is None:
        admission.require_entry(club(), auth.viewer_id())
    elif request.method == "POST":
        after_this_request(partial(_admit_their_player, admin))


def _admit_their_player(admin: str, response: Response) -> Response:
    """Afterwards, since the request may be the one that makes them a guest."""
    if response.status_code < HTTPStatus.BAD_REQUEST and (player_id := auth.viewer_id()):
        with suppress(*OUTAGES):
            decisions.admit_own_player(club(), admin, player_id)
    return response
