"""The form with which an admin, or a league's owner, makes a championship."""

from dataclasses import dataclass
from datetime import date

from flask import request

from service.club.calendar import days
from service.club.calendar.week_plan import week_plan
from service.club.championships.drafts import Draft
from service.http.wiring import club
from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import Level
from service.web.forms import whole_number


@dataclass(frozen=True)
class Blank:
    """What the form offers before anything is typed."""

    first_day: date
    last_day: date
    levels: list[Level]


def blank() -> Blank:
    today = days.today(club()).date
    levels = [LEVELS[name] for name in week_plan(club()).levels]
    return Blank(*days.month_of(today), levels)


def filled_in(league_id: int | None) -> Draft:
    form, divisions = request.form, whole_number("divisions")
    return Draft(
        title=form.get("title", ""),
        first_day=days.read_date(club(), form.get("first_day", "")),
        last_day=days.read_date(club(), form.get("last_day", "")),
        levels=form.getlist("levels"),
        best_days=whole_number("best_days"),
        monthly="monthly" in form,
        divisions=1 if divisions is None else divisions,
        league_id=league_id,
    )
