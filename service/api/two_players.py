"""Two on one board."""

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from service.club.two_players import two_players
from service.http import auth
from service.http.shapes.two_players import TurnGame
from service.http.wiring import club

routes = APIBlueprint(
    "two_players", __name__, url_prefix="/two-player-games", tag="Two on one board"
)


class NewTurnGame(BaseModel):
    level: str = Field(description="A level of Sudoku.")
    names: list[str | None] = Field(
        [None, None], min_length=2, max_length=2, description="For seats 0 and 1. Seat 0 starts."
    )


class NewTurnMove(BaseModel):
    number: int = Field(strict=True, description="The length of `moves`, as you last saw it.")
    cell: int = Field(strict=True, description="An index into the grid.")
    digit: int = Field(strict=True)


@routes.post("")
@routes.input(NewTurnGame)
@routes.output(TurnGame, status_code=201)
@routes.doc(security=auth.SECURITY)
def start(json_data: NewTurnGame) -> TurnGame:
    """Start a game for two on one device

    Sent again before the first move, it returns the same game.
    """
    return TurnGame.of(
        two_players.start(club(), auth.player().id, json_data.level, json_data.names)
    )


@routes.get("/<int:game_id>")
@routes.output(TurnGame)
@routes.doc(security=auth.SECURITY)
def look(game_id: int) -> TurnGame:
    """One of your games for two"""
    return TurnGame.of(two_players.look(club(), auth.player().id, game_id))


@routes.post("/<int:game_id>/moves")
@routes.input(NewTurnMove)
@routes.output(TurnGame)
@routes.doc(security=auth.SECURITY)
def place(game_id: int, json_data: NewTurnMove) -> TurnGame:
    """Place a digit for whoever's turn it is

    The same move sent again counts once. Any other move with a stale `number` gets 409.
    """
    return TurnGame.of(
        two_players.place(club(), auth.player().id, game_id, **json_data.model_dump())
    )


@routes.post("/<int:game_id>/rematch")
@routes.output(TurnGame, status_code=201)
@routes.doc(security=auth.SECURITY)
def rematch(game_id: int) -> TurnGame:
    """Play again, with the other seat starting

    Sent again, it returns the same rematch.
    """
    return TurnGame.of(two_players.rematch(club(), auth.player().id, game_id))
