"""Coming into a members-only club by an invitation."""

from datetime import datetime

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from service.api.account import Guest
from service.club.membership import invitations, statuses
from service.club.membership.statuses import Status
from service.club.players import players
from service.http import auth
from service.http.wiring import club

routes = APIBlueprint("admission", __name__, tag="Players")


class OpenInvitation(BaseModel):
    places_left: int
    expires_at: datetime


class Admitted(BaseModel):
    id: int
    name: str
    token: str | None = Field(description="For a new player. Shown this once.")
    waiting: bool = Field(description="For an admin's approval. Send this again to learn more.")


@routes.get("/invitations/<secret>")
@routes.output(OpenInvitation)
def look_at(secret: str) -> OpenInvitation:
    """Whether an invitation is still open

    The secret is the last part of its web link. Looking uses nothing up.
    """
    found = invitations.look_at(club(), secret)
    return OpenInvitation(places_left=found.people - found.used, expires_at=found.expires_at)


@routes.post("/invitations/<secret>/acceptance")
@routes.input(Guest)
@routes.output(Admitted)
def accept(secret: str, json_data: Guest) -> Admitted:
    """Join a members-only club

    With a token, that player is admitted and keeps their name. Without one, a new player is made.
    An invitation that asks for approval needs a name, which a guest who has only a number takes.
    """
    if player := auth.viewer():
        invitations.accept(club(), secret, player.id, json_data.name)
        return _admitted(player.id, None)
    joined = invitations.accept_as_newcomer(club(), secret, json_data.name)
    return _admitted(joined.player.id, joined.token)


def _admitted(player_id: int, token: str | None) -> Admitted:
    name = players.player(club(), player_id).name
    waiting = statuses.of(club(), player_id) is Status.WAITING
    return Admitted(id=player_id, name=name, token=token, waiting=waiting)
