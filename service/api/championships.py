"""Championships and their standings."""

import datetime
from typing import Self

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from service.api.admin_reports import Before
from service.api.puzzles import Page
from service.club.championships import championships, description, standings
from service.club.championships.championships import Audience, seen_by
from service.club.championships.description import Phase
from service.club.progress import marks
from service.http import auth
from service.http.language import say
from service.http.shapes.names import Named, name_fields
from service.http.wiring import club

routes = APIBlueprint("championships", __name__, tag="Championships")


class Champion(Named):
    division: int | None
    value: int


class Championship(BaseModel):
    id: int
    title: str
    first_day: datetime.date
    last_day: datetime.date
    closes_at: datetime.datetime
    levels: list[str]
    best_days: int
    divisions: int
    monthly: bool
    league_id: int | None = Field(description="Of its league or group; null for the club's.")
    phase: Phase
    counting: bool = Field(description="Earlier results are still being taken in.")
    champions: list[Champion] = Field(description="Once it is final. Equal totals share a title.")

    @classmethod
    def of(cls, found: description.Championship) -> Self:
        champions = [
            Champion(**name_fields(each.name), division=each.division, value=each.total)
            for each in found.champions
        ]
        more = {"counting": found.is_counting, "champions": champions}
        return cls(**found.terms._asdict() | vars(found) | more)


class Championships(BaseModel):
    championships: list[Championship]
    older_than: int | None

    @classmethod
    def of(cls, audience: Audience, viewer_id: int | None, before: int | None) -> Self:
        found = championships.page(club(), audience, viewer_id, before)
        listed = list(map(Championship.of, found.entries))
        return cls(championships=listed, older_than=found.older_than)


class WhichDivision(Page):
    division: int = Field(marks.EVERYBODY, ge=0, description="From 1. Everybody if left out.")


class Total(Named):
    rank: int
    value: int = Field(description="The sum of the best days' marks.")
    days: int = Field(description="How many days count towards it.")

    @classmethod
    def of(cls, total: marks.Total) -> Self:
        return cls(**total._asdict() | name_fields(total.name))


class Totals(BaseModel):
    total: int
    entries: list[Total]
    me: Total | None
    next_cursor: str | None


class PlayedDay(BaseModel):
    date: datetime.date
    value: int
    marks: dict[str, int] = Field(description="By level.")
    counts: bool


class Prospects(BaseModel):
    division: int | None
    days: list[PlayedDay]
    advice: str | None = Field(description="What it takes to move up, while it is open.")


@routes.get("/championships")
@routes.input(Before, location="query")
@routes.output(Championships)
def listing(query_data: Before) -> Championships:
    """The club's championships and those of your leagues, the newest first"""
    viewer_id = auth.viewer_id()
    return Championships.of(seen_by(viewer_id), viewer_id, query_data.before)


@routes.get("/championships/<int:championship_id>")
@routes.output(Championship)
def one(championship_id: int) -> Championship:
    """A championship's terms, and its champions"""
    return Championship.of(_find(championship_id, auth.viewer_id()))


@routes.get("/championships/<int:championship_id>/leaderboard")
@routes.input(WhichDivision, location="query")
@routes.output(Totals)
def leaderboard(championship_id: int, query_data: WhichDivision) -> Totals:
    """A championship's standings"""
    viewer_id, page = auth.viewer_id(), (query_data.limit, query_data.cursor, query_data.division)
    found = standings.standings(club(), championship_id, seen_by(viewer_id), viewer_id, *page)
    return Totals(
        total=found.total,
        entries=list(map(Total.of, found.entries)),
        me=found.me and Total.of(found.me),
        next_cursor=found.next_cursor,
    )


@routes.get("/championships/<int:championship_id>/days")
@routes.output(Prospects)
@routes.doc(security=auth.SECURITY)
def days(championship_id: int) -> Prospects:
    """Your days in a championship, and which of them count"""
    player_id = auth.player().id
    found = standings.prospects(club(), _find(championship_id, player_id), player_id)
    played = [
        PlayedDay(
            date=day.date,
            value=day.total,
            marks={level.name: mark for level, mark in day.marks},
            counts=day.counts,
        )
        for day in found.days
    ]
    advice = say(found.advice) if found.advice else None
    return Prospects(division=found.division, days=played, advice=advice)


def _find(championship_id: int, viewer_id: int | None) -> description.Championship:
    return championships.championship(club(), championship_id, seen_by(viewer_id), viewer_id)
