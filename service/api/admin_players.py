"""How the admin token rules on players and their results."""

from apiflask import APIBlueprint
from flask import g
from pydantic import BaseModel, Field

from service.api.admin_reports import Before
from service.club.admin import moderation, roster, rulings
from service.club.core.admin_log import LONGEST_REASON, stated_reason
from service.http import auth
from service.http.wiring import club

routes = APIBlueprint("players", __name__, tag="Admin")


class Why(BaseModel):
    reason: str = Field(description=f"For the log: up to {LONGEST_REASON} characters.")

    def stated(self) -> str:
        return stated_reason(self.reason)


class Moderation(Why):
    name: str | None = None
    hidden: bool | None = Field(None, description="The player cannot undo this.")
    banned: bool | None = None


class Search(Before):
    q: str = Field("", description="Part of a name, a guest's number, an id or a Telegram id.")
    restricted: bool = Field(False, description="Only those banned, or hidden by an admin.")


class Roster(BaseModel):
    entries: list[roster.Enrolled]
    older_than: int | None


class Solves(BaseModel):
    entries: list[roster.Solve]
    older_than: int | None


class Dossier(Solves):
    player: roster.Enrolled
    time_attack_best: int | None


@routes.get("/players")
@routes.input(Search, location="query")
@routes.output(Roster)
@routes.doc(security=auth.SECURITY)
def search(query_data: Search) -> Roster:
    """Find players, the newest first"""
    found = roster.search(club(), query_data.q, query_data.restricted, query_data.before)
    return Roster(**vars(found))


@routes.get("/players/<int:player_id>")
@routes.input(Before, location="query")
@routes.output(Dossier)
@routes.doc(security=auth.SECURITY)
def player(player_id: int, query_data: Before) -> Dossier:
    """A player and their results, the newest first"""
    return _dossier(player_id, query_data.before)


@routes.patch("/players/<int:player_id>")
@routes.input(Moderation)
@routes.output(Dossier)
@routes.doc(security=auth.SECURITY)
def moderate(player_id: int, json_data: Moderation) -> Dossier:
    """Rename, hide or ban a player, or undo that"""
    changes = json_data.model_dump(exclude={"reason"})
    moderation.moderate(club(), player_id, g.admin, json_data.stated(), **changes)
    return _dossier(player_id)


@routes.post("/players/<int:player_id>/best/void")
@routes.input(Why)
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def strike_out_best(player_id: int, json_data: Why) -> str:
    """Strike out a player's best time attack"""
    moderation.strike_out_best(club(), player_id, g.admin, json_data.stated())
    return ""


@routes.get("/held")
@routes.input(Before, location="query")
@routes.output(Solves)
@routes.doc(security=auth.SECURITY)
def held(query_data: Before) -> Solves:
    """The results held as too fast, the newest first"""
    return Solves(**vars(roster.held(club(), query_data.before)))


@routes.post("/results/<int:result_id>/clear")
@routes.input(Why)
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def clear(result_id: int, json_data: Why) -> str:
    """Rank a result that was held"""
    rulings.clear(club(), result_id, g.admin, json_data.stated())
    return ""


@routes.post("/results/<int:result_id>/void")
@routes.input(Why)
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def void(result_id: int, json_data: Why) -> str:
    """Strike a result out, with all that rests on it"""
    rulings.void(club(), result_id, g.admin, json_data.stated())
    return ""


def _dossier(player_id: int, before: int | None = None) -> Dossier:
    found = roster.dossier(club(), player_id, before)
    best = found.best.solved if found.best else None
    return Dossier(player=found.player, time_attack_best=best, **vars(found.results))
