"""A player's own history."""

from apiflask import APIBlueprint
from flask import render_template

from service.club.account import history, profiles
from service.club.calendar import days
from service.http import auth
from service.http.wiring import club
from service.web.forms import before
from service.web.plots import time_plot, weeks_until

routes = APIBlueprint("profile", __name__, enable_openapi=False)


@routes.get("/me")
def me() -> str:
    player_id = auth.player().id
    return render_template(
        "profile/page.html",
        profile=profiles.profile(club(), player_id),
        levels=[(times, time_plot(times.scores)) for times in history.times(club(), player_id)],
        history=history.history(club(), player_id, before()),
        weeks=weeks_until(days.today(club()).date),
    )
