"""The page that a visitor wanted before they signed in.

A sign-in link comes from the bot or from another device, so only this browser can remember it.
"""

import re
from datetime import timedelta
from urllib.parse import quote, unquote

from flask import request

from service.http import cookies, sub_path

COOKIE = "way_back"
LIFE = timedelta(hours=1)
# To a browser, an address that begins with // or /\ is another site's.
OWN_PATH = re.compile(r"/(?![/\\])[!-~]{0,500}")
CLIMBS_OUT = re.compile(r"[^?]*[/\\]\.\.")


def here() -> str:
    query = quote(request.query_string, safe="%&=+")
    return own(sub_path.this_address() + (f"?{query}" if query else ""))


def own(address: str | None) -> str:
    """Anything but an address of this club gives way to the home page."""
    home = sub_path.address_of("/")
    if not (address and OWN_PATH.fullmatch(address) and address.startswith(home)):
        return home
    return home if CLIMBS_OUT.match(unquote(address)) else address


def remember(address: str) -> None:
    cookies.keep(COOKIE, own(address), life=LIFE)


def remember_this_page() -> None:
    """But not a form's address, nor what a script has fetched behind the page on the screen."""
    if request.method == "GET" and "text/html" in request.accept_mimetypes.values():
        remember(here())


def recall() -> str:
    return own(request.cookies.get(COOKIE))


def forget() -> None:
    cookies.keep(COOKIE, None)
