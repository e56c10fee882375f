"""Scripts and styles are kept as they are written, and sent as small as they can be."""

import gzip
from collections.abc import Callable
from functools import lru_cache
from http import HTTPStatus

from flask import Response, request
from rcssmin import cssmin
from rjsmin import jsmin

MINIFIERS: dict[str | None, Callable[[bytes], bytes]] = {
    "text/css": cssmin,
    "text/javascript": jsmin,
}


def shrink(response: Response) -> Response:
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
