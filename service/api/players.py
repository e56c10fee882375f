"""Joining, and the caller's own profile."""

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from service.club.account import profiles
from service.club.players import players
from service.club.players.names import LONGEST_NAME
from service.http import auth
from service.http.shapes.badges import Badge
from service.http.wiring import club

routes = APIBlueprint("players", __name__, tag="Players")


class Name(BaseModel):
    name: str = Field(description=f"Up to {LONGEST_NAME} characters, in any script.")


class NewPlayer(BaseModel):
    id: int
    name: str
    token: str = Field(description="Shown this once.")


class Progress(Badge):
    done: int
    goal: int


class Me(BaseModel):
    id: int
    name: str
    hidden: bool
    language: str | None
    streak: int
    longest_streak: int
    solved: int
    points: int
    best_ms: dict[str, int] = Field(description="The lowest ranked score at each level.")
    achievements: list[Badge]
    still_to_earn: list[Progress] = Field(description="The other achievements, the nearest first.")


@routes.post("/players")
@routes.input(Name)
@routes.output(NewPlayer, status_code=201)
def register(json_data: Name) -> NewPlayer:
    """Join the club"""
    joined = players.register(club(), json_data.name)
    return NewPlayer(id=joined.player.id, name=joined.player.name, token=joined.token)


@routes.get("/me")
@routes.output(Me)
@routes.doc(security=auth.SECURITY)
def me() -> Me:
    """Your streak, records and achievements"""
    profile = profiles.profile(club(), auth.player().id)
    return Me(
        id=profile.player.id,
        name=profile.player.name,
        hidden=profile.player.hidden,
        language=profile.player.language,
        streak=profile.streak.current,
        longest_streak=profile.streak.longest,
        solved=profile.solved,
        points=profile.points,
        best_ms={record.level.name: record.best_ms for record in profile.records},
        achievements=[Badge.of(each) for each in profile.achievements],
        still_to_earn=[
            Progress(**vars(Badge.of(each.achievement)), done=each.done, goal=each.goal)
            for each in profile.within_reach
        ],
    )
