"""Put the API's routes and its OpenAPI document on an application."""

from typing import Any
from urllib.parse import urlsplit

from apiflask import APIBlueprint, APIFlask
from flask import Response

from service.api import (
    account,
    admin,
    admission,
    attempts,
    board,
    championships,
    drills,
    duels,
    hints,
    leagues,
    period_boards,
    players,
    puzzles,
    reviews,
    specials,
    time_attack,
    two_players,
)
from service.club.progress.period_boards import Period
from service.http import auth, guests, problems
from service.http.wiring import PREFIX

SPEC_PATH = f"{PREFIX}/openapi.json"
PROBLEM_SCHEMA = {
    "type": "object",
    "description": "An RFC 9457 problem document. Some hold further figures and ids.",
    "required": ["type", "title", "status", "detail"],
    "properties": {
        "type": {"type": "string"},
        "title": {"type": "string"},
        "status": {"type": "integer"},
        "detail": {"type": "string"},
    },
}

# What a visitor to the pages may begin with.
FIRST_STEPS = (
    "api.attempts.start",
    "api.board.start_practice",
    "api.duels.challenge",
    "api.duels.accept",
    "api.time_attack.start",
    "api.two_players.start",
)

api = APIBlueprint("api", __name__, url_prefix=PREFIX)
for module in (
    players,
    account,
    puzzles,
    specials,
    period_boards,
    attempts,
    board,
    hints,
    drills,
    reviews,
    duels,
    leagues,
    championships,
    time_attack,
    two_players,
    admission,
    admin,
):
    api.register_blueprint(module.routes)


@api.after_request
def never_cache(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def add_api(app: APIFlask, site: str) -> None:
    app.config.update(
        SECURITY_SCHEMES={auth.SECURITY: {"type": "http", "scheme": "bearer"}},
        # APIFlask would describe errors in its own shape, which we never send.
        AUTO_404_RESPONSE=False,
        AUTO_AUTH_ERROR_RESPONSE=False,
        AUTO_VALIDATION_ERROR_RESPONSE=False,
        AUTO_SERVERS=False,
    )
    if sub_path := urlsplit(site).path:
        app.servers = [{"url": sub_path}]
    app.register_blueprint(api)
    for endpoint in FIRST_STEPS:
        app.view_functions[endpoint] = guests.open_to_visitors(app.view_functions[endpoint])
    app.spec_processor(_complete)


def _complete(spec: Any) -> Any:
    spec["components"]["schemas"]["Problem"] = PROBLEM_SCHEMA
    # APIFlask lists a tag for each blueprint, even one that shares its tag or has no routes.
    used = (
        tag for path in spec["paths"].values() for each in path.values() for tag in each["tags"]
    )
    spec["tags"] = [{"name": name} for name in dict.fromkeys(used)]
    for path, operations in spec["paths"].items():
        for parameter in operations["get"]["parameters"] if path.endswith("{period}") else ():
            if parameter["name"] == "period":
                parameter["schema"]["enum"] = list(Period)
    problem = {problems.MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    for operations in spec["paths"].values():
        for operation in operations.values():
            responses = operation["responses"]
            if "200" in responses and "201" in responses:
                responses["200"]["content"] = responses["201"]["content"]
            responses["4XX"] = {"description": "Refused; `detail` says why.", "content": problem}
            responses["503"] = {"description": "The database is out of reach.", "content": problem}
    return spec
