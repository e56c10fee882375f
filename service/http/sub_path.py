"""A club under a sub-path, such as https://school.example/puzzles.

A *path* is what a route knows, `/me`. An *address* is what a browser asks for, `/puzzles/me`.
`url_for` makes addresses, and `addressOf` in `pages/fresh.js` does so for the scripts.
"""

from collections.abc import Iterable
from urllib.parse import quote, unquote, urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request


def mount(app: Flask, site: str) -> None:
    """A proxy may pass the sub-path on or strip it, and a monitor at the bare port knows none."""
    root = urlsplit(site).path
    if not root:
        return
    serve, routes = app.wsgi_app, app.url_map.bind("")
    as_in_wsgi = unquote(root, "latin-1")

    def path_of(asked: str) -> str:
        if not f"{asked}/".startswith(f"{as_in_wsgi}/"):
            return asked
        rest = asked.removeprefix(as_in_wsgi) or "/"
        # Under /play, a proxy has stripped /play/play/7 to /play/7 already.
        is_stripped = routes.allowed_methods(asked) and not routes.allowed_methods(rest)
        return asked if is_stripped else rest

    def serve_under(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Still quoted, since `url_for` puts it into addresses as it is.
        environ.update(SCRIPT_NAME=root, PATH_INFO=path_of(environ["PATH_INFO"]))
        return serve(environ, start_response)

    app.wsgi_app = serve_under  # type: ignore[method-assign]


def address_of(path: str) -> str:
    return request.script_root + quote(path)


def path_in(address: str) -> str:
    return address.removeprefix(request.script_root)


def this_address() -> str:
    return address_of(request.path)
