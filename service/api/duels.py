"""Duels. Their puzzles are played through the same routes as any other."""

from datetime import datetime
from typing import Self

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from service.club.calendar import choices
from service.club.duels import challenges, duels, views
from service.club.duels.views import Ending, Stage
from service.club.play.attempts import State
from service.http import auth
from service.http.language import say
from service.http.shapes.badges import Badge
from service.http.shapes.duels import Links
from service.http.shapes.names import Named, name_fields
from service.http.shapes.puzzles import Puzzle
from service.http.wiring import club

routes = APIBlueprint("duels", __name__, tag="Duels")


class Challenge(BaseModel):
    level: str


class Side(Named):
    state: State | None = Field(description="Null until they start.")
    done: int = Field(description="Cells filled, rightly or not, or tiles in their place.")
    total: int = Field(description="0 until they start.")
    score_ms: int | None = Field(description="A rival's is null while you could race against it.")

    @classmethod
    def of(cls, side: views.Side) -> Self:
        return cls(**vars(side) | name_fields(side.name))


class Tally(BaseModel):
    wins: int
    losses: int


class Duel(BaseModel):
    id: int
    puzzle: Puzzle = Field(description="Starting an attempt at it starts your clock.")
    stage: Stage
    ending: Ending | None = Field(description="Never `declined`, which is given as `called_off`.")
    declined: bool = Field(description="Whether it was a rematch that the rival turned down.")
    won: bool
    message: str
    me: Side
    rival: Side | None
    tally: Tally | None = Field(description="Of all your duels with this rival.")
    closes_at: datetime
    invitation: Links | None = Field(description="For the challenger, until it is accepted.")
    rematch_of: int | None
    rematch_id: int | None = Field(description="The rematch that is on offer or under way.")
    can_rematch: bool = Field(description="Whether you can offer its rematch, or accept one.")
    achievements: list[Badge] = Field(description="Earned by a win that came after your own solve.")

    @classmethod
    def of(cls, duel: views.Duel) -> Self:
        declined = duel.ending is Ending.DECLINED
        presented = {
            "puzzle": Puzzle.of(duel.puzzle),
            "achievements": [Badge.of(each) for each in duel.achievements],
            "ending": Ending.CALLED_OFF if declined else duel.ending,
            "declined": declined,
            "message": say(duel.message),
            "me": Side.of(duel.me),
            "rival": duel.rival and Side.of(duel.rival),
            "tally": duel.tally and vars(duel.tally),
            "rematch_id": duel.rematch.open_id,
            "can_rematch": duel.rematch.of == duel.id,
            "invitation": duel.secret and Links.of(duel.secret),
        }
        return cls(**vars(duel) | presented)


class Duels(BaseModel):
    duels: list[Duel]


class Invitation(BaseModel):
    challenger: str
    level: str
    closes_at: datetime
    duel_id: int | None = Field(description="Set if you are one of its players.")


@routes.post("/duels")
@routes.input(Challenge)
@routes.output(Duel, status_code=201)
@routes.doc(security=auth.SECURITY)
def challenge(json_data: Challenge) -> Duel:
    """Make a challenge, to send by its link

    With ten of yours still waiting for a rival, the answer is 409.
    """
    level = choices.read_level(json_data.level)
    return Duel.of(challenges.challenge(club(), auth.player().id, level))


@routes.get("/duels")
@routes.output(Duels)
@routes.doc(security=auth.SECURITY)
def recent() -> Duels:
    """Your latest 30 duels, the open ones first"""
    return Duels(duels=[Duel.of(duel) for duel in duels.recent(club(), auth.player().id)])


@routes.get("/duels/<int:duel_id>")
@routes.output(Duel)
@routes.doc(security=auth.SECURITY)
def look(duel_id: int) -> Duel:
    """One of your duels"""
    return Duel.of(duels.look(club(), auth.player().id, duel_id))


@routes.post("/duels/<int:duel_id>/forfeit")
@routes.output(Duel)
@routes.doc(security=auth.SECURITY)
def forfeit(duel_id: int) -> Duel:
    """Forfeit a duel

    Before it is accepted, this calls it off or declines it, and nobody wins.
    """
    return Duel.of(duels.forfeit(club(), auth.player().id, duel_id))


@routes.post("/duels/<int:duel_id>/call-off")
@routes.output(Duel)
@routes.doc(security=auth.SECURITY)
def call_off(duel_id: int) -> Duel:
    """Call a challenge off, or decline a rematch

    If it has been accepted by now, nothing changes.
    """
    return Duel.of(duels.call_off(club(), auth.player().id, duel_id))


@routes.post("/duels/<int:duel_id>/rematch")
@routes.output(Duel)
@routes.doc(security=auth.SECURITY)
def rematch(duel_id: int) -> Duel:
    """Offer a rematch of a finished duel, or accept your rival's offer"""
    return Duel.of(challenges.rematch(club(), auth.player().id, duel_id))


@routes.post("/duels/<int:duel_id>/acceptance")
@routes.output(Duel)
@routes.doc(security=auth.SECURITY)
def accept_rematch(duel_id: int) -> Duel:
    """Accept the rematch that you are invited to, if it is still on offer"""
    return Duel.of(challenges.accept_rematch(club(), auth.player().id, duel_id))


@routes.get("/challenges/<secret>")
@routes.output(Invitation)
def read_invitation(secret: str) -> Invitation:
    """Whose challenge a link is. Looking accepts nothing"""
    found = challenges.read_invitation(club(), secret, auth.viewer_id())
    presented = {"challenger": name_fields(found.challenger)["name"], "level": found.level.name}
    return Invitation(**vars(found) | presented)


@routes.post("/challenges/<secret>/acceptance")
@routes.output(Duel)
@routes.doc(security=auth.SECURITY)
def accept(secret: str) -> Duel:
    """Accept a challenge. No clock starts yet"""
    return Duel.of(challenges.accept(club(), auth.player().id, secret))
