"""Leagues: making one, joining by its link, and running it."""

from typing import Self

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from service.api import league_boards, recaps
from service.club.leagues import league_members, leagues
from service.http import auth
from service.http.shapes.names import Named, name_fields
from service.http.wiring import club, settings

routes = APIBlueprint("leagues", __name__, tag="Leagues")
routes.register_blueprint(league_boards.routes)
routes.register_blueprint(recaps.routes)


class LeagueTitle(BaseModel):
    title: str


class League(BaseModel):
    id: int
    title: str
    size: int = Field(description="How many members it has.")
    is_group: bool = Field(description="A Telegram group has no owner and no invite link.")
    is_mine: bool = Field(description="Whether you own it.")
    secret: str | None = Field(description="Whoever has it can join.")
    invite_url: str | None

    @classmethod
    def of(cls, league: leagues.League) -> Self:
        return cls(**vars(league), invite_url=league.invite_url(settings().site))


class Leagues(BaseModel):
    leagues: list[League]


class LeagueMember(Named):
    id: int
    is_owner: bool
    is_me: bool


class LeagueMembers(BaseModel):
    members: list[LeagueMember]


class LeagueInvitation(BaseModel):
    title: str
    size: int
    joined_id: int | None = Field(description="The league's id, if you are in it already.")


@routes.get("/leagues")
@routes.output(Leagues)
@routes.doc(security=auth.SECURITY)
def index() -> Leagues:
    """Your leagues and Telegram groups"""
    return Leagues(leagues=list(map(League.of, leagues.leagues_of(club(), auth.player().id))))


@routes.post("/leagues")
@routes.input(LeagueTitle)
@routes.output(League, status_code=201)
@routes.doc(security=auth.SECURITY)
def create(json_data: LeagueTitle) -> League:
    """Start a league, as its owner"""
    return League.of(leagues.create(club(), auth.player().id, json_data.title))


@routes.get("/leagues/<int:league_id>")
@routes.output(League)
@routes.doc(security=auth.SECURITY)
def read(league_id: int) -> League:
    """A league that you are in

    Any other is not found, here and on every route below.
    """
    return League.of(leagues.league(club(), league_id, auth.player().id))


@routes.patch("/leagues/<int:league_id>")
@routes.input(LeagueTitle)
@routes.output(League)
@routes.doc(security=auth.SECURITY)
def rename(league_id: int, json_data: LeagueTitle) -> League:
    """Rename a league that you own"""
    return League.of(leagues.rename(club(), league_id, auth.player().id, json_data.title))


@routes.post("/leagues/<int:league_id>/link")
@routes.output(League)
@routes.doc(security=auth.SECURITY)
def renew_link(league_id: int) -> League:
    """Replace the invite link of a league that you own"""
    return League.of(league_members.renew_link(club(), league_id, auth.player().id))


@routes.get("/leagues/<int:league_id>/members")
@routes.output(LeagueMembers)
@routes.doc(security=auth.SECURITY)
def members(league_id: int) -> LeagueMembers:
    """A league's members"""
    found = league_members.members(club(), league_id, auth.player().id)
    return LeagueMembers(
        members=[LeagueMember(**vars(each) | name_fields(each.name)) for each in found]
    )


@routes.delete("/leagues/<int:league_id>/members/me")
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def leave(league_id: int) -> str:
    """Leave a league

    An owner hands it on, and the last member ends it.
    """
    leagues.leave(club(), league_id, auth.player().id)
    return ""


@routes.delete("/leagues/<int:league_id>/members/<int:member_id>")
@routes.output(League)
@routes.doc(security=auth.SECURITY)
def remove(league_id: int, member_id: int) -> League:
    """Remove a member from a league that you own, which renews its link"""
    return League.of(league_members.remove(club(), league_id, auth.player().id, member_id))


@routes.get("/league-invitations/<secret>")
@routes.output(LeagueInvitation)
def invitation(secret: str) -> LeagueInvitation:
    """Where an invite link leads, without joining"""
    return LeagueInvitation(**vars(league_members.read_link(club(), secret, auth.viewer_id())))


@routes.post("/league-invitations/<secret>")
@routes.output(League)
@routes.doc(security=auth.SECURITY)
def join(secret: str) -> League:
    """Join a league"""
    return League.of(league_members.join(club(), secret, auth.player().id))
