"""Where a browser that cannot show a board is sent."""

from apiflask import APIBlueprint
from flask import render_template

from service.web.sign_in import bot_link

routes = APIBlueprint("browsers", __name__, enable_openapi=False)


@routes.get("/browsers")
def other_ways() -> str:
    return render_template("browsers.html", bot_link=bot_link())
