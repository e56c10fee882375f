"""A game for two on one board."""

from typing import Self

from pydantic import BaseModel, Field

from service.club.two_players import two_players
from service.http.language import say
from service.http.shapes.rules import RulesIfAny
from service.puzzles.catalogue import KIND_OF, grid_as_data


class TurnMove(BaseModel):
    seat: int
    cell: int
    digit: int
    right: bool


class TurnSeat(BaseModel):
    name: str
    points: int


class TurnGame(BaseModel):
    id: int
    level: str
    seats: list[TurnSeat]
    grid: str = Field(description="The clues, row by row, with `.` for empty.")
    rules: RulesIfAny
    progress: str = Field(description="The grid with every right digit so far.")
    moves: list[TurnMove]
    turn: int | None = Field(description="The seat to move; null once the game is over.")
    winner: int | None = Field(description="A seat; null until the end, and after a draw.")

    @classmethod
    def of(cls, game: two_players.Game) -> Self:
        position = game.position
        return cls(
            id=game.id,
            level=game.level.name,
            seats=[
                TurnSeat(name=say(name), points=position.points(seat))
                for seat, name in enumerate(game.names)
            ],
            **grid_as_data(KIND_OF[game.level.name], game.grid),
            progress=position.progress,
            moves=[TurnMove(**vars(move)) for move in position.moves],
            turn=position.turn,
            winner=position.winner,
        )
