"""The page of time attack. It starts no clock: a run is played through the API."""

from apiflask import APIBlueprint
from flask import render_template, request

from service.club.time_attack import attack_bests, attack_runs, time_attack
from service.http import auth
from service.http.shapes.time_attack import AttackRun
from service.http.wiring import club, settings
from service.web.leaderboard import ROWS_A_PAGE

routes = APIBlueprint("time_attack", __name__, enable_openapi=False)

ROWS_AT_A_GLANCE = 10


@routes.get("/time-attack")
def index() -> str:
    viewer = auth.viewer()
    run = time_attack.latest(club(), viewer.id) if viewer else None
    on = AttackRun.of(run).model_dump(mode="json") if run and not run.over else None
    return render_template(
        "time_attack/index.html",
        last=None if on else run,
        facts={"run": on},
        bests=attack_bests.board(club(), auth.viewer_id(), ROWS_AT_A_GLANCE),
        seconds=attack_runs.LENGTH.seconds,
        nameless=viewer and viewer.is_nameless,
        address=settings().public_link(request.path),
    )


@routes.get("/time-attack/best")
def best() -> str:
    cursor = request.args.get("cursor")
    bests = attack_bests.board(club(), auth.viewer_id(), ROWS_A_PAGE, cursor)
    return render_template("time_attack/best.html", bests=bests, cursor=cursor)
