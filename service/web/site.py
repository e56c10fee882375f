"""Put the pages on an application, with what their requests and responses share."""

from apiflask import APIFlask
from flask import Response

from service.web import (
    account,
    admin,
    admission,
    archive,
    browsers,
    championships,
    drills,
    duels,
    greeting,
    health,
    hint_steps,
    installing,
    leaderboard,
    leagues,
    learn,
    play,
    printing,
    profile,
    review,
    sign_in,
    specials,
    static_files,
    telegram,
    templating,
    time_attack,
    today,
    two_players,
)

PAGES = (
    today,
    play,
    hint_steps,
    review,
    leaderboard,
    profile,
    account,
    sign_in,
    archive,
    specials,
    learn,
    drills,
    printing,
    browsers,
    duels,
    leagues,
    championships,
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
        app.before_request_funcs[module.routes.name].insert(0, greeting.greet)
    app.after_request(_make_safe)
    app.after_request(static_files.shrink)


def _make_safe(response: Response) -> Response:
    response.headers.update(SAFETY_HEADERS)
    # With anything less, Back shows a page as it once was.
    keeping = "no-store" if response.mimetype == "text/html" else "private, no-cache"
    response.headers.setdefault("Cache-Control", keeping)
    return response
