"""A browser's token lives in a cookie, which no script can read and no other site can use."""

from datetime import timedelta
from urllib.parse import urlsplit

from flask import Response, after_this_request, request
from werkzeug.exceptions import Forbidden

from service.http.language import say
from service.http.wiring import settings
from service.text.phrases import Phrase

TOKEN = "puzzleday"
# The longest that browsers allow. Each page renews it.
LIFE = timedelta(days=400)


def token() -> str | None:
    return request.cookies.get(TOKEN)


def keep(name: str, value: str | None, framed: bool = False, life: timedelta = LIFE) -> None:
    """Set a cookie on the response, or with None remove it.

    Inside another site's frame a browser keeps only a cookie that is partitioned off for that site.
    """
    framed = framed or request.headers.get("Sec-Fetch-Dest") == "iframe"

    @after_this_request
    def set_cookie(response: Response) -> Response:
        secure = request.is_secure or settings().is_https
        response.set_cookie(
            name,
            value or "",
            life if value else 0,
            path=request.script_root or "/",
            secure=secure,
            httponly=True,
            samesite="None" if framed else "Lax",
            partitioned=framed,
        )
        return response


def require_own_page() -> None:
    """The guard against cross-site request forgery: a browser says where a request comes from."""
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    origin = (request.origin or "").partition("://")[2]
    ours = origin in (request.host, urlsplit(settings().site).netloc)
    if request.headers.get("Sec-Fetch-Site", "same-origin" if ours else "") != "same-origin":
        raise Forbidden(say(Phrase("That request did not come from one of this site's pages.")))
