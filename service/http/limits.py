"""How much and how deep a client may send."""

from typing import Any

from flask import Flask, request
from flask.json.provider import DefaultJSONProvider
from pydantic_core import from_json
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge

# Room for the longest answer with every character escaped.
LARGEST_BODY = 128 * 1024


class BoundedJson(DefaultJSONProvider):
    """Reads with a parser that stops at 200 levels, where the standard one overflows the stack."""

    ensure_ascii = False
    sort_keys = False

    def loads(self, s: str | bytes, **kwargs: Any) -> Any:
        try:
            return from_json(s or "null", allow_inf_nan=False)
        except ValueError as error:
            raise BadRequest(f"The body is not JSON that can be read: {error}.") from None


def guard(app: Flask) -> None:
    app.json = BoundedJson(app)
    # Werkzeug cuts a chunked body short without a word, so one byte more must show that it did.
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY + 1
    app.before_request(_weigh_body)


def _weigh_body() -> None:
    if request.method != "GET" and len(request.get_data()) > LARGEST_BODY:
        raise RequestEntityTooLarge
