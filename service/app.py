"""The Flask application: the API, the pages and the health checks."""

from importlib.metadata import version

from apiflask import APIFlask, HTTPError
from flask import request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadHost

from service.api.routes import SPEC_PATH, add_api
from service.club.core.club import Club
from service.club.core.errors import KeptOut
from service.http import gate, in_telegram, limits, once, problems, proxies, rates, sub_path, wiring
from service.settings import Settings
from service.web.errors import error_page, outside_page
from service.web.metrics import add_metrics
from service.web.site import add_pages


def create_app(club: Club, settings: Settings) -> APIFlask:
    app = APIFlask(
        "service.web",
        title="puzzleday",
        version=version("puzzleday"),
        spec_path=SPEC_PATH,
        docs_path=None,  # That page loads its scripts from a CDN.
        json_errors=False,
    )
    wiring.wire(app, club, settings)
    if settings.trusted_proxies:
        proxies.trust(app, settings.trusted_proxies)
    # Ahead of the guards, so that their refusals are measured too.
    if settings.metrics_token:
        add_metrics(app, club, settings, settings.metrics_token.get_secret_value())
    if settings.rate_limits:
        rates.limit(app, settings, club.now)
    limits.guard(app)
    in_telegram.listen(app)
    # After the Mini App, so that this reads the path first.
    sub_path.mount(app, settings.site)
    if club.members_only:
        app.before_request(gate.keep_outsiders_out)
    once.guard(app)
    add_api(app, settings.site)
    add_pages(app)
    for failure in (HTTPError, Exception):
        app.register_error_handler(failure, _explain)
    return app


def _explain(error: Exception) -> ResponseReturnValue:
    problem = problems.problem_of(error)
    # A page cannot make its links from a Host header that cannot be read.
    if request.path.startswith(("/api/", "/metrics")) or isinstance(error, BadHost):
        return problem.as_json()
    return outside_page(problem) if isinstance(error, KeptOut) else error_page(problem)
