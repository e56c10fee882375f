"""The way to all that an organiser shapes, and the week's plan."""

from apiflask import APIBlueprint
from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.admin import week_planning
from service.club.calendar.week_plan import WEEKDAYS, week_plan
from service.http.wiring import club
from service.puzzles.catalogue import DAILY_LEVELS, LEVELS
from service.text.dates import LocalWeekday
from service.web.admin.presenting import go_to
from service.web.forms import refused_on

routes = APIBlueprint("organise", __name__, enable_openapi=False)


@routes.get("/organise")
def index() -> str:
    return render_template("admin/organise.html")


@routes.get("/week")
def week() -> str:
    plan = week_plan(club())
    chosen = _ticked() if request.form else {each: plan.on_weekday(each) for each in WEEKDAYS}
    weekdays = [(each, LocalWeekday(each), chosen[each]) for each in WEEKDAYS]
    levels = [LEVELS[name] for name in DAILY_LEVELS]
    return render_template("admin/week.html", plan=plan, weekdays=weekdays, levels=levels)


@routes.post("/week")
@refused_on(week)
def plan_week() -> ResponseReturnValue:
    if "reset" in request.form:
        week_planning.reset(club(), g.admin)
    else:
        week_planning.change(club(), _ticked(), g.admin)
    return go_to("organise.week", done="plan")


def _ticked() -> dict[int, tuple[str, ...]]:
    return {each: tuple(request.form.getlist(f"day-{each}")) for each in WEEKDAYS}
