"""The Mini App needs no cookie: each of its requests carries Telegram's `initData`.

That goes in a header or a form, and never in an address, which logs and shared links would keep.
`pages/in-telegram.js` is the other half.
"""

from collections.abc import Iterable
from http import HTTPStatus
from typing import cast
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, abort, g, request
from werkzeug.datastructures import ImmutableMultiDict

from service.club.players import mini_app
from service.club.players.players import Player
from service.http import cookies, sub_path
from service.http.open_routes import is_among
from service.http.wiring import club, settings
from service.settings import MINI_APP_PATH

HEADER = "Telegram-Init-Data"
FIELD = "init_data"
WAYS_IN = {"telegram", "sign_in"}
# Here it counts for nothing, since it must not lead to a lasting key, or to the account's end.
NEED_A_TOKEN = {
    *WAYS_IN,
    "admin",
    "account.link_another_device",
    "account.sign_out",
    "account.sign_out_others",
    "account.delete",
    "api.account.sign_in_link",
    "api.account.delete",
}


def listen(app: Flask) -> None:
    serve = app.wsgi_app

    def serve_pages(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Only a POST can carry a form, so one to /telegram/app/PATH stands for a GET of /PATH."""
        path = environ["PATH_INFO"]
        if environ["REQUEST_METHOD"] == "POST" and path.startswith(f"{MINI_APP_PATH}/"):
            environ.update(REQUEST_METHOD="GET", PATH_INFO=path.removeprefix(MINI_APP_PATH))
        return serve(environ, start_response)

    app.wsgi_app = serve_pages  # type: ignore[method-assign]
    app.before_request(_take_init_data)
    app.after_request(_send_the_form_on)


def _take_init_data() -> None:
    g.init_data = request.headers.get(HEADER) or request.form.get(FIELD)
    if request.method == "GET":
        # The other fields were meant for the address that redirected here.
        request.form = ImmutableMultiDict()


def _send_the_form_on(response: Response) -> Response:
    """A browser takes a header along to where it is redirected, but a form only after a 307."""
    came_in_a_form = init_data() is not None and HEADER not in request.headers
    if came_in_a_form and (response.location or "").startswith("/"):
        response.status_code = HTTPStatus.TEMPORARY_REDIRECT
        response.location = sub_path.address_of(MINI_APP_PATH) + sub_path.path_in(response.location)
    return response


def init_data() -> str | None:
    """None outside the Mini App."""
    return cast(str | None, g.get("init_data"))


def names_the_caller() -> bool:
    return init_data() is not None and not is_among(NEED_A_TOKEN)


def agrees_with(signed_in: Player) -> bool:
    """Two Telegram accounts on one device share its cookie, which only one of them owns."""
    if init_data() is None or is_among(WAYS_IN):
        return True
    return mini_app.player_of(club(), proof(), cookies.token()).id == signed_in.id


def proof() -> mini_app.Proof:
    token = settings().telegram_token or abort(HTTPStatus.NOT_FOUND)
    return mini_app.read(club(), token.get_secret_value(), init_data() or "")
