"""The pages and routes that even an outsider, or a banned player, can reach."""

from flask import request

# Names of blueprints and of single endpoints.
OPEN_TO_ALL = {
    "health",
    "static",
    "installing",
    "openapi.spec",
    # The ways in. Signing in says who somebody is, and admits nobody.
    "admission",
    "api.admission",
    "sign_in",
    "telegram.open_app",
    "telegram.enter_app",
    # These ask for a secret of their own.
    "telegram.webhook",
    "admin",
    "api.admin",
    # A player's data stays theirs.
    "account.settings_page",
    "account.change_look",
    "account.sign_out",
    "account.sign_out_others",
    "account.delete",
    "account.farewell",
    "api.account.export",
    "api.account.delete",
}


def is_gated() -> bool:
    # With no endpoint, no view will run: the answer is a 404 or the like.
    return bool(request.endpoint) and not is_among(OPEN_TO_ALL)


def is_among(routes: set[str]) -> bool:
    return not routes.isdisjoint([request.endpoint, *request.blueprints])
