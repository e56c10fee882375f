"""Put the pages on an application, with what their requests and responses share."""

from apiflask import APIFlask
from flask import Response, g, render_template, request
from flask.typing import ResponseReturnValue

from service.http import auth, cookies
from service.http.problems import Problem
from service.web import (
    account,
    admin,
    admission,
    archive,
    duels,
    health,
    installing,
    leaderboard,
    leagues,
    learn,
    play,
    printing,
    profile,
    telegram,
    templating,
    time_attack,
    today,
    two_players,
)

PAGES = (
    today,
    play,
    leaderboard,
    profile,
    account,
    archive,
    learn,
    printing,
    duels,
    leagues,
    time_attack,
    two_players,
    admission,
    admin,
)
SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; "
        # Telegram in a browser shows a Mini App in a frame.
        "frame-ancestors https://web.telegram.org"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def add_pages(app: APIFlask) -> None:
    templating.configure(app)
    for module in (*PAGES, telegram, installing, health):
        app.register_blueprint(module.routes)
    for module in PAGES:
        app.before_request_funcs[module.routes.name].insert(0, _greet)
    app.after_request(_make_safe)


def error_page(problem: Problem) -> ResponseReturnValue:
    return render_template("error.html", problem=problem), problem.status, dict(problem.headers)


def outside_page(problem: Problem) -> ResponseReturnValue:
    """The gate comes before any page's greeting."""
    _choose_language()
    if (viewer := auth.viewer()) and viewer.banned:
        return render_template("admission/banned.html", problem=problem), problem.status
    return admission.how_to_get_in(problem), problem.status


def _greet() -> None:
    g.chosen_language = request.cookies.get(account.LANGUAGE_COOKIE)
    cookies.require_own_page()
    _choose_language()
    if auth.viewer() and request.method == "GET" and cookies.token():
        cookies.keep(cookies.TOKEN, cookies.token())


def _choose_language() -> None:
    viewer = auth.viewer()
    g.chosen_language = (viewer and viewer.language) or request.cookies.get(account.LANGUAGE_COOKIE)


def _make_safe(response: Response) -> Response:
    response.headers.update(SAFETY_HEADERS)
    response.headers.setdefault("Cache-Control", "private, no-cache")
    return response
