"""The page that a visitor wanted before they signed in.

A sign-in link comes from the bot or from another device, so only this browser can remember it.
"""

import re
from datetime import timedelta
from urllib.parse import quote

from flask import request

from service.http import cookies

COOKIE = "way_back"
LIFE = timedelta(hours=1)
# To a browser, an address that begins with // or /\ is another site's.
OWN_PATH = re.compile(r"/(?![/\\])[!-~]{0,500}")


def here() -> str:
    query = quote(request.query_string, safe="%&=+")
    return own(quote(request.path) + (f"?{query}" if query else ""))


def own(path: str | None) -> str:
    """Anything but a path of this site gives way to the home page."""
    return path if path and OWN_PATH.fullmatch(path) else "/"


def remember(path: str) -> None:
    cookies.keep(COOKIE, own(path), life=LIFE)


def remember_this_page() -> None:
    """But not a form's address, nor what a script has fetched behind the page on the screen."""
    if request.method == "GET" and "text/html" in request.accept_mimetypes.values():
        remember(here())


def recall() -> str:
    return own(request.cookies.get(COOKIE))


def forget() -> None:
    cookies.keep(COOKIE, None)
