"""A request's parameters, held against the signature of the function that serves it."""

import json
from collections.abc import Callable, Mapping
from typing import Any, get_type_hints

from pydantic import ConfigDict, ValidationError, validate_call
from werkzeug import Request

from demo.botapi.wire import BadRequest, Json, Upload
from demo.botapi.world import World

PROBLEMS = {
    "missing": "is required",
    "missing_keyword_only_argument": "is required",
    "extra_forbidden": "is unknown to this server",
    "unexpected_keyword_argument": "is unknown to this server",
}


class Method:
    """A Bot API method. The function's keyword arguments are the parameters that it accepts."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._run = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(function)
        hints = get_type_hints(function)
        self._strings = {name for name, hint in hints.items() if hint in (str, str | None)}

    def read(self, request: Request) -> Json:
        """The parameters as Python values, from the query, a form or a JSON body."""
        uploads = {
            name: Upload(file.filename or name, file.read()) for name, file in request.files.items()
        }
        params = {
            name: value if name in self._strings else _decode(value, uploads)
            for name, value in request.values.items()
        }
        body = request.get_json(silent=True)
        return params | uploads | (body if isinstance(body, dict) else {})

    def run(self, world: World, params: Json) -> Any:
        try:
            return self._run(world, **params)
        except ValidationError as error:
            raise BadRequest("; ".join(map(_describe, error.errors()))) from error


def _decode(value: str, uploads: dict[str, Upload]) -> Any:
    """Read a JSON value, moving into it the uploads that it names as `attach://NAME`."""

    def attach(fields: Json) -> Json:
        name = str(fields.get("media")).removeprefix("attach://")
        return fields | {"media": uploads.pop(name)} if name in uploads else fields

    try:
        return json.loads(value, object_hook=attach)
    except json.JSONDecodeError:
        return value


def _describe(problem: Mapping[str, Any]) -> str:
    name = ".".join(map(str, problem["loc"]))
    complaint = PROBLEMS.get(problem["type"], f"is invalid: {problem['msg']}")
    return f'parameter "{name}" {complaint}'
