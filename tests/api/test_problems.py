import re
from dataclasses import replace

import pytest
from sqlalchemy import make_url
from werkzeug.test import EnvironBuilder, run_wsgi_app

from harness.serving import free_port
from service.app import create_app
from service.db.database import Database


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "cause"),
    [
        ("GET", "/nowhere", None, 404, "not found"),
        ("PUT", "/puzzles", None, 405, "not allowed"),
        ("GET", "/puzzles?date=15.01.2027", None, 422, "not a date"),
        ("GET", "/puzzles?date=0001-01-01", None, 404, "no puzzles"),
        ("GET", "/puzzles?date=9999-12-31", None, 404, "still to come"),
        ("GET", "/puzzles/1/leaderboard?limit=101", None, 422, "limit"),
        ("GET", "/puzzles/1/leaderboard?cursor=%00", None, 422, "cursor"),
        ("GET", f"/puzzles/{10**30}/leaderboard", None, 404, "no such puzzle"),
        ("GET", f"/attempts/{10**30}", None, 404, "no such attempt"),
        ("POST", "/players", "", 422, "name: Field required"),
        ("POST", "/players", "[]", 422, "body"),
        ("POST", "/players", '{"name": 7}', 422, "name"),
        ("POST", "/players", '{"name": "a\\u0000"}', 422, "control"),
        ("POST", "/players", '{"name": "\\ud800"}', 400, "not JSON"),
        ("POST", "/players", b"\xff", 400, "not JSON"),
        ("POST", "/players", "[" * 5000, 400, "recursion limit"),
        ("POST", "/players", " " * 200_000, 413, "128 KB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_a_problem_document(player, method, path, body, status, cause):
    answer = player.call(method, path, data=body)
    assert (answer.status_code, answer.content_type) == (status, "application/problem+json")
    assert answer.json["status"] == status
    assert cause in answer.json["detail"]


@pytest.mark.parametrize(
    ("header", "value", "status"), [("HOST", "a..b", 400), ("ORIGIN", "http://[", 403)]
)
def test_an_unreadable_header_is_refused(app, header, value, status):
    request = EnvironBuilder("/settings/look", method="POST").get_environ()
    _, answer, _ = run_wsgi_app(app, request | {f"HTTP_{header}": value})
    assert answer.startswith(str(status))


@pytest.mark.parametrize("token", [None, "made-up", "é"])
def test_a_missing_or_unknown_token_is_challenged(api_for, token):
    answer = api_for(token).get("/me")
    assert (answer.status_code, answer.headers["WWW-Authenticate"].strip()) == (401, "Bearer")


@pytest.mark.parametrize("engine_name", ["sqlite"])
@pytest.mark.parametrize(("rate_limits", "status"), [(True, 429), (False, 201)])
def test_sign_ups_are_limited(api_for, club, settings, rate_limits, status):
    api = api_for(None, create_app(club, settings.model_copy(update={"rate_limits": rate_limits})))
    statuses = [api.post("/players", {"name": "Ada"}).status_code for _ in range(201)]
    assert statuses == [201] * 200 + [status]
    assert api.get("/puzzles").status_code == 200


def test_a_database_outage_is_a_503_and_only_unready(api_for, club, settings):
    nowhere = Database(make_url(f"postgresql+psycopg://127.0.0.1:{free_port()}/none"))
    app = create_app(replace(club, database=nowhere), settings)
    assert api_for(None, app).get("/puzzles").status_code == 503
    assert [app.test_client().get(path).status_code for path in ("/healthz", "/readyz")] == [
        200,
        503,
    ]


def test_the_openapi_document_covers_every_route(stranger, app):
    answer = stranger.get("/openapi.json")
    documented = {
        (path, verb.upper()) for path, verbs in answer.json["paths"].items() for verb in verbs
    }
    assert documented == {
        (re.sub(r"<(?:[^:>]+:)?(\w+)>", r"{\1}", rule.rule), verb)
        for rule in app.url_map.iter_rules()
        for verb in rule.methods - {"HEAD", "OPTIONS"}
        if rule.endpoint.startswith("api.")
    }
    tags = [tag["name"] for tag in answer.json["tags"]]
    assert len(tags) == len(set(tags))
    assert "HTTPError" not in answer.text, "errors are problem documents"
    referred = set(re.findall(r'"#/components/schemas/([^"]+)"', answer.text))
    assert referred <= set(answer.json["components"]["schemas"])
