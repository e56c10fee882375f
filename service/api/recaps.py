"""The recap of the week before."""

from datetime import date

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from service.club.leagues import recaps
from service.http import auth
from service.http.wiring import club

routes = APIBlueprint("recaps", __name__, tag="Players")


class Recap(BaseModel):
    monday: date
    closed: bool = Field(description="False while Sunday's puzzles still count.")
    days_solved: list[date]
    points: int
    rank: int | None
    players: int = Field(description="How many earned points that week.")
    streak: int = Field(description="As it stands now.")
    best_ms: dict[str, int] = Field(description="Your best ranked score at each level.")


@routes.get("/me/recap")
@routes.output(Recap)
@routes.doc(security=auth.SECURITY)
def recap() -> Recap:
    """Your recap of last week, from Monday to Sunday"""
    found = recaps.recap(club(), auth.player().id)
    return Recap(
        monday=found.week.days[0],
        closed=found.week.closed,
        days_solved=sorted(found.solved),
        points=found.points,
        rank=found.rank,
        players=found.players,
        streak=found.streak,
        best_ms={best.level.name: best.score_ms for best in found.bests},
    )
