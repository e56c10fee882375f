"""What a browser needs to install the site as an app."""

import textwrap

from apiflask import APIBlueprint
from flask import Response, jsonify, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from service.club.core import identity
from service.club.core.identity import Identity
from service.http.wiring import club

# About what fits under an icon.
LONGEST_SHORT_NAME = 12

routes = APIBlueprint("installing", __name__, enable_openapi=False)


@routes.get("/manifest.webmanifest")
def manifest() -> Response:
    ours = identity.current(club())
    icons = [
        {
            "src": icon_url(ours, side),
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    response = jsonify(
        name=ours.name,
        short_name=short_name(ours.name),
        **({"description": ours.welcome} if ours.welcome else {}),
        start_url=url_for("today.home"),
        display="standalone",
        background_color="#f6f4ef",
        theme_color="#f6f4ef",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@routes.get("/icons/<any('192', '512'):side>.png")
def icon(side: str) -> AnyResponse:
    from service.painting import club_icon  # Most clubs' webs never need Pillow.

    ours = identity.current(club())
    png = club().costly.cached(club_icon.png, short_name(ours.name), int(side))
    response = Response(png, mimetype="image/png")
    response.set_etag(ours.tag)
    return response.make_conditional(request)


def icon_url(ours: Identity, side: int) -> str:
    """It changes with the name, since a phone looks again only at an address that is new."""
    if ours.is_named:
        return url_for("installing.icon", side=str(side), v=ours.tag)
    return url_for("static", filename=f"icons/icon-{side}.png")


def short_name(name: str) -> str:
    """Its first words. If even one is too long, the phone cuts it."""
    return textwrap.shorten(name.removeprefix("The "), LONGEST_SHORT_NAME, placeholder="") or name
