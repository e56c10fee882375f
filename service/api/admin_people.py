"""How the admin token lets one person in, turns them down, removes them, or signs them in."""

from datetime import datetime

from apiflask import APIBlueprint
from flask import g
from pydantic import BaseModel, Field

from service.api.admin_players import Why
from service.api.admin_reports import Before
from service.club.account import linking
from service.club.admin import member_list, roster
from service.club.membership import decisions
from service.club.membership.statuses import Status
from service.http import auth
from service.http.wiring import club, settings

routes = APIBlueprint("people", __name__, tag="Admin")

MEMBER = "/members/<int:player_id>"


class MemberSearch(Before):
    q: str = Field("", description="Part of a name, a guest's number, an id or a Telegram id.")
    status: Status | None = Field(None, description="Left out, every player is listed.")


class Membership(BaseModel):
    player: roster.Enrolled
    status: Status
    way: member_list.Way | None = Field(description="How a member came in.")
    invitation_id: int | None = Field(description="The one by which they came or asked.")
    group: str | None = Field(description="The title of an approved group that they are in.")
    since: datetime | None = Field(description="When they were admitted, or asked to be.")
    may_play: bool = Field(description="In an open club, anyone may who is not banned.")

    @classmethod
    def of(cls, found: member_list.Membership) -> "Membership":
        return cls(**vars(found), invitation_id=found.invitation.id if found.invitation else None)


class Memberships(BaseModel):
    entries: list[Membership]
    older_than: int | None


class GivenLink(BaseModel):
    url: str = Field(description=f"It works once, within {linking.GIVEN_LINK_LIFE.days} days.")


@routes.get("/members")
@routes.input(MemberSearch, location="query")
@routes.output(Memberships)
@routes.doc(security=auth.SECURITY)
def search(query_data: MemberSearch) -> Memberships:
    """Where players stand with the club, the newest first"""
    found = member_list.search(club(), query_data.q, query_data.status, query_data.before)
    return Memberships(entries=list(map(Membership.of, found.entries)), older_than=found.older_than)


@routes.post(f"{MEMBER}/admit")
@routes.output(Membership)
@routes.doc(security=auth.SECURITY)
def admit(player_id: int) -> Membership:
    """Let one player in: approve their request, or undo a removal"""
    decisions.admit(club(), g.admin, player_id)
    return _membership(player_id)


@routes.post(f"{MEMBER}/decline")
@routes.output(Membership)
@routes.doc(security=auth.SECURITY)
def decline(player_id: int) -> Membership:
    """Turn down a player who is waiting; for any other, nothing changes"""
    decisions.answer(club(), g.admin, player_id, approved=False)
    return _membership(player_id)


@routes.post(f"{MEMBER}/remove")
@routes.input(Why)
@routes.output(Membership)
@routes.doc(security=auth.SECURITY)
def remove(player_id: int, json_data: Why) -> Membership:
    """Take a player out of the club; they keep what they earned

    The invitation that they came by asks for approval from then on.
    """
    decisions.remove(club(), g.admin, player_id, json_data.reason)
    return _membership(player_id)


@routes.post("/players/<int:player_id>/sign-in-links")
@routes.output(GivenLink, status_code=201)
@routes.doc(security=auth.SECURITY)
def give_link(player_id: int) -> GivenLink:
    """A link that signs a browser in as that player, who must be no admin"""
    return GivenLink(url=settings().sign_in_url(linking.give_link(club(), g.admin, player_id)))


def _membership(player_id: int) -> Membership:
    return Membership.of(member_list.of_player(club(), player_id))
