"""How pages and their files travel: a page is never stored, and a file is as small as it can be."""

import gzip
from collections.abc import Callable
from functools import lru_cache
from http import HTTPStatus

from flask import Flask, Response, request
from rcssmin import cssmin
from rjsmin import jsmin

MINIFIERS: dict[str | None, Callable[[bytes], bytes]] = {
    "text/css": cssmin,
    "text/javascript": jsmin,
}


def prepare(app: Flask) -> None:
    app.after_request(_never_store_a_page)
    app.after_request(_shrink_a_file)


def _never_store_a_page(response: Response) -> Response:
    """With anything less, Back shows a page as it once was."""
    if response.mimetype == "text/html":
        response.headers["Cache-Control"] = "no-store"
    return response


def _shrink_a_file(response: Response) -> Response:
    """Pages are not compressed: their size would then tell of the secret links in them."""
    if response.status_code == HTTPStatus.OK and response.mimetype in MINIFIERS:
        zipped = bool(request.accept_encodings["gzip"])
        response.direct_passthrough = False
        response.set_data(_shrunk(response.get_data(), response.mimetype, zipped))
        response.vary.add("Accept-Encoding")
        response.accept_ranges = "none"
        if zipped:
            response.content_encoding = "gzip"
    return response


@lru_cache(maxsize=256)
def _shrunk(source: bytes, mimetype: str, zipped: bool) -> bytes:
    small = MINIFIERS[mimetype](source)
    return gzip.compress(small) if zipped else small
