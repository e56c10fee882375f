"""The home page."""

from apiflask import APIBlueprint
from flask import render_template

from service.club.account import waiting
from service.club.championships import standings
from service.club.core import key_values
from service.club.play import agenda
from service.club.progress import puzzle_boards
from service.club.specials import specials
from service.http import auth
from service.http.wiring import club

routes = APIBlueprint("today", __name__, enable_openapi=False)

LEADERS = 3


@routes.get("/")
def home() -> str:
    boards = puzzle_boards.day_boards(club(), None, auth.viewer_id(), LEADERS)
    return render_template(
        "today/page.html",
        agenda=agenda.agenda(club(), auth.viewer_id()),
        waiting=waiting.waiting(club(), auth.viewer_id()),
        specials=specials.open_now(club(), auth.viewer_id()) if boards.has_specials else (),
        glances=standings.for_player(club(), auth.viewer_id()) if boards.has_championships else (),
        boards=boards.boards,
        bot_link=key_values.bot_link(club()),
    )
