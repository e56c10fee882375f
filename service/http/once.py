"""A page's request acts once, however often a tap, a reload or the network repeats it."""

import json
from contextlib import suppress
from http import HTTPStatus

from flask import Flask, Response, g, request

from service.club.core import forms
from service.club.core.errors import OUTAGES
from service.http import cookies
from service.http.wiring import club

FIELD = "once"
HEADER = "Once"
# Whoever guessed a shorter one would be given the answer that was meant for its sender.
SHORTEST = 32


def guard(app: Flask) -> None:
    app.before_request(_repeat_the_answer)
    app.after_request(_keep_the_answer)


def _repeat_the_answer() -> Response | None:
    if request.method != "POST" or request.endpoint is None:
        return None
    once = request.headers.get(HEADER) or request.form.get(FIELD, "")
    if len(once) < SHORTEST:
        return None
    cookies.require_own_page()
    # Another button of the page, or a field that has been mended, makes another request.
    key = repr((once, request.full_path, request.get_data())).encode()
    if answer := forms.claim(club(), key):
        return Response(*json.loads(answer))
    g.claimed = key
    return None


def _keep_the_answer(response: Response) -> Response:
    if key := g.pop("claimed", None):
        answer = [response.get_data(as_text=True), response.status, list(response.headers)]
        acted = response.status_code < HTTPStatus.BAD_REQUEST
        # The answer matters more than the means to repeat it.
        with suppress(*OUTAGES):
            forms.settle(club(), key, json.dumps(answer).encode() if acted else None)
    return response
