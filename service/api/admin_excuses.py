"""Excuse days, list those ahead, and take them back."""

import datetime

from apiflask import APIBlueprint
from flask import g
from pydantic import BaseModel, Field

from service.api.admin_players import Why
from service.club.admin import holidays
from service.club.calendar import days
from service.http import auth
from service.http.wiring import club

routes = APIBlueprint("excuses", __name__, tag="Admin")


class Days(BaseModel):
    date: str = Field(description="Like 2027-03-28, or `today`.")
    last_day: str | None = Field(None, description="For all the days from `date` to this one.")

    def read(self) -> tuple[datetime.date, datetime.date]:
        return days.read_date(club(), self.date), days.read_date(club(), self.last_day or self.date)


class Excuse(Days, Why):
    pass


class Excuses(BaseModel):
    excuses: list[holidays.Holiday]


@routes.post("/excuses")
@routes.input(Excuse)
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def excuse(json_data: Excuse) -> str:
    """Excuse a day or a holiday, so that missing it breaks no streak"""
    holidays.excuse(club(), *json_data.read(), g.admin, json_data.stated())
    return ""


@routes.get("/excuses")
@routes.output(Excuses)
@routes.doc(security=auth.SECURITY)
def ahead() -> Excuses:
    """The days that are excused, from today on"""
    return Excuses(excuses=holidays.ahead(club()))


@routes.delete("/excuses")
@routes.input(Days, location="query")
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def take_back(query_data: Days) -> str:
    """Let those of these days that have not begun count again"""
    holidays.take_back(club(), *query_data.read(), g.admin)
    return ""
