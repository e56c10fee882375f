"""The days that are excused: a form for more, and those ahead."""

from datetime import date

from apiflask import APIBlueprint
from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.admin import holidays
from service.club.calendar import days
from service.club.core.errors import Invalid, NotFound
from service.http.wiring import club
from service.web.admin.presenting import go_to
from service.web.forms import refused_on

routes = APIBlueprint("holidays", __name__, enable_openapi=False)


@routes.get("/holidays")
def index() -> str:
    return render_template(
        "admin/holidays.html", holidays=holidays.ahead(club()), most_days=holidays.MOST_DAYS
    )


@routes.post("/holidays/excuse")
@refused_on(index)
def excuse() -> ResponseReturnValue:
    try:
        holidays.excuse(club(), *_span(), g.admin, request.form.get("reason", ""))
    except NotFound as refusal:
        # It is the day that is wrong and not the address, so the form comes back.
        raise Invalid(refusal.reason) from None
    return go_to("holidays.index", done="excuse")


@routes.post("/holidays/take-back")
@refused_on(index)
def take_back() -> ResponseReturnValue:
    holidays.take_back(club(), *_span(), g.admin)
    return go_to("holidays.index", done="take-back")


def _span() -> tuple[date, date]:
    first, last = request.form.get("first_day", ""), request.form.get("last_day", "")
    return days.read_date(club(), first), days.read_date(club(), last.strip() or first)
