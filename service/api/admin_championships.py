"""How the admin token makes and ends championships."""

from apiflask import APIBlueprint
from flask import g
from pydantic import BaseModel, Field

from service.api.admin_reports import Before
from service.api.championships import Championship, Championships
from service.club.calendar.days import read_date
from service.club.championships import championships, organising
from service.club.championships.championships import ADMINS
from service.club.championships.drafts import LONGEST_TITLE, MOST_DIVISIONS, Draft
from service.http import auth
from service.http.wiring import club

routes = APIBlueprint("championships", __name__, url_prefix="/championships", tag="Admin")


class NewChampionship(BaseModel):
    title: str = Field(description=f"Up to {LONGEST_TITLE} characters.")
    first_day: str = Field(description="Like 2027-03-28, or `today`. It may be past.")
    last_day: str
    levels: list[str] | None = Field(None, description="By default, all that the club offers.")
    best_days: int | None = Field(None, description="By default, three days in four.")
    monthly: bool = False
    divisions: int = Field(1, description=f"Up to {MOST_DIVISIONS}, by rating.")
    league_id: int | None = Field(None, description="Of a league or a group.")


class Cancellation(BaseModel):
    reason: str = Field("", description="For the log. Needed once it has begun.")


@routes.get("")
@routes.input(Before, location="query")
@routes.output(Championships)
@routes.doc(security=auth.SECURITY)
def listing(query_data: Before) -> Championships:
    """All championships, those of leagues and groups too"""
    return Championships.of(ADMINS, None, query_data.before)


@routes.post("")
@routes.input(NewChampionship)
@routes.output(Championship, status_code=201)
@routes.doc(security=auth.SECURITY)
def create(json_data: NewChampionship) -> Championship:
    """Make a championship"""
    fields = json_data.model_dump()
    for name in ("first_day", "last_day"):
        fields[name] = read_date(club(), fields[name])
    made = organising.create(club(), Draft(**fields), g.admin)
    return Championship.of(championships.championship(club(), made, ADMINS))


@routes.delete("/<int:championship_id>/repeat")
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def stop_repeating(championship_id: int) -> str:
    """Let a monthly championship be the last of its kind"""
    organising.stop_repeating(club(), championship_id, g.admin)
    return ""


@routes.post("/<int:championship_id>/cancellation")
@routes.input(Cancellation)
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def cancel(championship_id: int, json_data: Cancellation) -> str:
    """Cancel a championship, even a final one, so that nobody wins it"""
    organising.cancel(club(), championship_id, g.admin, json_data.reason)
    return ""
