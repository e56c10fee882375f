"""A walk over all of an application's routes."""

import re

OPEN_TO_ALL = {
    "GET /healthz",
    "GET /readyz",
    "GET /static/<path:filename>",
    "GET /manifest.webmanifest",
    "GET /icons/<any('192', '512'):side>.png",
    "GET /api/v1/openapi.json",
    "GET /invite/<secret>",
    "POST /invite/<secret>",
    "GET /api/v1/invitations/<secret>",
    "POST /api/v1/invitations/<secret>/acceptance",
    "GET /sign-in",
    "GET /sign-in/<secret>",
    "POST /sign-in/<secret>",
    "GET /telegram/app",
    "POST /telegram/app",
    "POST /telegram/webhook",
    "GET /settings",
    "POST /settings/look",
    "POST /settings/sign-out-others",
    "POST /settings/delete",
    "POST /sign-out",
    "GET /<any('signed-out', 'account-deleted'):outcome>",
    "GET /api/v1/me/export",
}


def every_request(app):
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<any\(\W*([\w-]+).*?>", r"\1", rule.rule)
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield f"{method} {rule.rule}", method, re.sub(r"<.*?>", "1", path)
