"""Two on one board. The pages only show things: every move goes through the API."""

from apiflask import APIBlueprint
from flask import render_template

from service.club.players.names import LONGEST_NAME
from service.club.two_players import two_players
from service.club.two_players.rules import TURN_LEVELS
from service.http import auth
from service.http.shapes.two_players import TurnGame
from service.http.wiring import club
from service.puzzles.catalogue import KIND_OF

routes = APIBlueprint("two_players", __name__, url_prefix="/two-players", enable_openapi=False)


@routes.get("")
def index() -> str:
    return render_template(
        "two_players/index.html",
        levels=TURN_LEVELS.values(),
        longest_name=LONGEST_NAME,
        unfinished=two_players.unfinished(club(), auth.viewer_id()),
    )


@routes.get("/<int:game_id>")
def board(game_id: int) -> str:
    game = two_players.look(club(), auth.viewer_id(), game_id)
    return render_template(
        "two_players/board.html",
        game=game,
        facts={"game": TurnGame.of(game).model_dump()},
        added_rules=KIND_OF[game.level.name].added_rules(game.grid),
    )
