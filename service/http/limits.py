"""How much and how deep a client may send."""

from typing import Any

from flask import Flask, request
from flask.json.provider import DefaultJSONProvider
from pydantic_core import from_json
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge

from service.club.imports.reading import LARGEST_FILE

# Room for the longest answer with every character escaped.
LARGEST_BODY = 128 * 1024
IMPORTS = {"admin.imports.bring", "api.admin.puzzles.import_puzzles"}
LARGEST_IMPORT = 2 * LARGEST_FILE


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
    app.before_request(_weigh_body)


def largest_body() -> int:
    return LARGEST_IMPORT if request.endpoint in IMPORTS else LARGEST_BODY


def _weigh_body() -> None:
    largest = largest_body()
    # Werkzeug cuts a chunked body short without a word, so one byte more must show that it did.
    request.max_content_length = request.max_form_memory_size = largest + 1
    if request.method != "GET" and len(request.get_data()) > largest:
        raise RequestEntityTooLarge
