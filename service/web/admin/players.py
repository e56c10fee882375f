"""Finding a player, and ruling on them and their results."""

from typing import Any

from apiflask import APIBlueprint
from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.admin import moderation, roster, rulings
from service.http.wiring import club
from service.web.admin.presenting import before, go_to, reason, refused_on

routes = APIBlueprint("players", __name__, enable_openapi=False)

MEASURES: dict[str, dict[str, Any]] = {
    "hide": {"hidden": True},
    "unhide": {"hidden": False},
    "ban": {"banned": True},
    "unban": {"banned": False},
}
RULINGS = {"clear": rulings.clear, "void": rulings.void}
PLAYER = "/players/<int:player_id>"
RULING = f"<int:result_id>/<any({', '.join(RULINGS)}):ruling>"


@routes.get("/players")
def search() -> str:
    text, restricted = request.args.get("q", ""), "restricted" in request.args
    found = roster.search(club(), text, restricted, before())
    return render_template("admin/players.html", found=found)


@routes.get(PLAYER)
def player(player_id: int, **_: object) -> str:
    return render_template("admin/player.html", dossier=roster.dossier(club(), player_id, before()))


@routes.post(f"{PLAYER}/rename")
@refused_on(player)
def rename(player_id: int) -> ResponseReturnValue:
    moderation.moderate(club(), player_id, g.admin, reason(), name=request.form.get("name", ""))
    return go_to("players.player", player_id=player_id, done="rename")


@routes.post(f"{PLAYER}/<any({', '.join(MEASURES)}):measure>")
@refused_on(player)
def moderate(player_id: int, measure: str) -> ResponseReturnValue:
    moderation.moderate(club(), player_id, g.admin, reason(), **MEASURES[measure])
    return go_to("players.player", player_id=player_id, done=measure)


@routes.post(f"{PLAYER}/best/void")
@refused_on(player)
def strike_out_best(player_id: int) -> ResponseReturnValue:
    moderation.strike_out_best(club(), player_id, g.admin, reason())
    return go_to("players.player", player_id=player_id, done="void")


@routes.post(f"{PLAYER}/results/{RULING}")
@refused_on(player)
def rule_on_theirs(player_id: int, result_id: int, ruling: str) -> ResponseReturnValue:
    RULINGS[ruling](club(), result_id, g.admin, reason())
    return go_to("players.player", player_id=player_id, done=ruling)


@routes.get("/held")
def held(**_: object) -> str:
    return render_template("admin/held.html", held=roster.held(club(), before()))


@routes.post(f"/held/{RULING}")
@refused_on(held)
def rule_on_held(result_id: int, ruling: str) -> ResponseReturnValue:
    RULINGS[ruling](club(), result_id, g.admin, reason())
    return go_to("players.held", done=ruling)
