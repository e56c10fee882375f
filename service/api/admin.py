"""What the admin token may do."""

from dataclasses import dataclass
from typing import Self

from apiflask import APIBlueprint
from flask import g
from pydantic import BaseModel, Field

from service.api import (
    admin_championships,
    admin_club,
    admin_excuses,
    admin_members,
    admin_players,
    admin_puzzles,
    admin_reports,
)
from service.api.puzzles import Puzzles, WhichDay
from service.club.admin import admin_access, planning, regenerate
from service.club.play import lineups, previews
from service.http import auth
from service.http.shapes.puzzles import Puzzle
from service.http.shapes.rules import Rules, RulesIfAny, RulesText
from service.http.wiring import club
from service.puzzles.catalogue import KIND_OF, grid_as_data

routes = APIBlueprint("admin", __name__, url_prefix="/admin", tag="Admin")
for module in (
    admin_championships,
    admin_club,
    admin_excuses,
    admin_members,
    admin_players,
    admin_puzzles,
    admin_reports,
):
    routes.register_blueprint(module.routes)


class Regeneration(BaseModel):
    force: bool = Field(False, description="Needed once anybody has started the puzzle.")
    reason: str | None = Field(None, description="For the log. Needed whenever `force` is.")
    grid: str | None = Field(None, description="Your own Sudoku, in place of a random one.")
    player_id: admin_puzzles.AdminAsPlayer = None


class Plan(BaseModel):
    days: list[planning.PlannedDay]


@dataclass(frozen=True)
class Inspection(planning.Inspection):
    """A daily, and whom regenerating it would affect."""

    rules: RulesIfAny = None

    @classmethod
    def of(cls, found: planning.Inspection) -> Self:
        shown = grid_as_data(KIND_OF[found.puzzle.level], found.grid) if found.grid else {}
        if rules := shown.get("rules"):
            shown["rules"] = Rules(**rules)
        return cls(**vars(found) | shown)


class Inspected(BaseModel):
    inspection: Inspection


class Previewer(BaseModel):
    player_id: admin_puzzles.AdminAsPlayer = None


class Preview(BaseModel):
    grid: str
    rules: RulesIfAny
    rules_text: RulesText


@routes.before_request
def admit() -> None:
    g.admin = auth.admin()


@routes.get("/puzzles")
@routes.input(WhichDay, location="query")
@routes.output(Puzzles)
@routes.doc(security=auth.SECURITY)
def puzzles(query_data: WhichDay) -> Puzzles:
    """A day's puzzles, `tomorrow` and the other days to come included"""
    return Puzzles.of(lineups.planned_lineup(club(), query_data.read()))


@routes.post("/puzzles/<int:puzzle_id>/regenerate")
@routes.input(Regeneration)
@routes.output(Puzzle, status_code=201)
@routes.doc(security=auth.SECURITY)
def replace(puzzle_id: int, json_data: Regeneration) -> Puzzle:
    """Retire a puzzle and store a new one in its place

    When it needs force, the 409 holds the counts `started` and `solved`.
    """
    grid = regenerate.OwnGrid(json_data.grid, json_data.player_id) if json_data.grid else None
    done = regenerate.regenerate(
        club(), puzzle_id, g.admin, json_data.force, json_data.reason or "", grid=grid
    )
    return Puzzle.of(done.puzzle)


@routes.get("/days")
@routes.output(Plan)
@routes.doc(security=auth.SECURITY)
def days_ahead() -> Plan:
    """The days that have not closed, with ratings and techniques"""
    return Plan(days=list(planning.days_ahead(club())))


@routes.get("/puzzles/<int:puzzle_id>")
@routes.output(Inspected)
@routes.doc(security=auth.SECURITY)
def inspect(puzzle_id: int) -> Inspected:
    """A daily, and whom regenerating it would affect"""
    return Inspected(inspection=Inspection.of(planning.inspect(club(), puzzle_id, None)))


@routes.post("/puzzles/<int:puzzle_id>/preview")
@routes.input(Previewer)
@routes.output(Preview)
@routes.doc(security=auth.SECURITY)
def preview(puzzle_id: int, json_data: Previewer) -> Preview:
    """See a daily's grid"""
    found = previews.preview(club(), puzzle_id, g.admin, json_data.player_id)
    return Preview(**grid_as_data(KIND_OF[found.level], found.grid), rules_text=found.rules_text)


@routes.delete("/sessions")
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def end_sessions() -> str:
    """End every session of the admin pages that began with a link"""
    admin_access.end_all_sessions(club(), g.admin)
    return ""
