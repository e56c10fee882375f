"""Every page, with one awkward value at a time in its path, query, form, cookies or headers."""

import re
from itertools import product
from random import Random
from urllib.parse import quote

from flask import Request
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.test import EnvironBuilder, run_wsgi_app

from service.http import cookies
from service.web.account import LANGUAGE_COOKIE
from service.web.admin import sign_in
from service.web.templating import THEME_COOKIE
from tests.support.awkward import TEXTS
from tests.support.scene import Scene

COOKIES = (cookies.TOKEN, sign_in.COOKIE, LANGUAGE_COOKIE, THEME_COOKIE)
HEADERS = (
    *("Accept-Language", "Authorization", "Content-Length", "Content-Type", "Cookie", "Host"),
    *("If-Modified-Since", "If-None-Match", "Origin", "Range", "Referer", "Sec-Fetch-Site"),
)
NEED_A_BOT = ["POST /telegram/app", "POST /telegram/webhook"]
PARAMETER = re.compile(r"<(?:[^:>]+:)?(\w+)>")


def watch_fields(app):
    """A set that gathers the names which the views look for in a query or a form."""
    asked = set()

    class Fields(ImmutableMultiDict):
        def __getitem__(self, name):
            asked.add(name)
            return super().__getitem__(name)

        def __contains__(self, name):
            asked.add(name)
            return super().__contains__(name)

        def getlist(self, name, type=None):
            asked.add(name)
            return super().getlist(name, type)

    app.request_class = type("Watched", (Request,), {"parameter_storage_class": Fields})
    return asked


def visit(app, method, scene, fields, place=None, name=None, value=None, signed_in=True):
    parts = {
        "path": {each: scene.real(each)[0] for each in PARAMETER.findall(scene.route)},
        "field": {each: real[0] for each in fields if (real := scene.real(each))},
        "cookie": {cookies.TOKEN: scene.me.token} if signed_in else {},
        "header": {"Sec-Fetch-Site": "same-origin"},
    }
    if signed_in and scene.route.startswith("/admin"):
        parts["cookie"][sign_in.COOKIE] = scene.real("admin_session")[0]
    if place == "header":
        # As a server hands it on: bytes read as Latin-1, and no control character.
        value = re.sub("[\0\r\n]", "", value).encode().decode("latin-1")
    if place:
        parts[place][name] = value
    if name == "Origin":
        del parts["header"]["Sec-Fetch-Site"]
    jar = "; ".join(f"{key}={quote(text)}" for key, text in parts["cookie"].items())
    headers = {"Cookie": jar} | parts["header"]
    environ = {
        f"HTTP_{key}".upper().replace("-", "_").replace("HTTP_CONTENT", "CONTENT"): text
        for key, text in headers.items()
    }
    path = PARAMETER.sub(lambda match: quote(str(parts["path"][match[1]])), scene.route)
    request = EnvironBuilder(
        path,
        method=method,
        query_string=parts["field"],
        data=parts["field"] if method == "POST" else None,
    )
    _, status, _ = run_wsgi_app(app, request.get_environ() | environ, buffered=True)
    return int(status[:3])


def test_no_page_answers_500(app, club, campaign):
    asked, random = watch_fields(app), Random(campaign.seed)
    pages = [rule for rule in app.url_map.iter_rules() if not rule.endpoint.startswith("api.")]
    for rule in pages:
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            seen = campaign.statuses[f"{method} {rule}"]
            asked.clear()
            scene = Scene(club, rule.rule)
            # Each visit may get further than the last, and so learn of more fields.
            seen[visit(app, method, scene, [], signed_in=False)] += 1
            fields = None
            while fields != (fields := sorted(asked)):
                seen[visit(app, method, scene, fields)] += 1
            own = [*product(["path"], sorted(rule.arguments)), *product(["field"], fields)]
            common = [*product(["cookie"], COOKIES), *product(["header"], HEADERS)]
            # All pages share the code for cookies and headers, so each takes fewer of those.
            for slots, wanted in ((own, campaign.cases * 2), (common, campaign.cases // 4)):
                trials = list(product(slots, TEXTS))
                for slot, value in random.sample(trials, min(len(trials), wanted)):
                    status = visit(app, method, scene, fields, *slot, value, random.random() < 0.8)
                    seen[status] += 1
                    if status >= 500:
                        campaign.findings.setdefault((method, rule.rule, *slot), value[:40])
                    if method == "POST" and status < 400:
                        scene = Scene(club, rule.rule)
    assert not campaign.findings
    unreached = campaign.never(lambda status: status < 400)
    assert unreached == NEED_A_BOT, "give Scene what they need"
    assert all(status < 500 for seen in campaign.statuses.values() for status in seen)
