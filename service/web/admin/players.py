"""Finding a player, and ruling on them and their results."""

from typing import Any

from apiflask import APIBlueprint
from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.account import linking
from service.club.admin import member_list, moderation, roster, rulings
from service.club.membership import decisions
from service.http import cookies
from service.http.wiring import club, settings
from service.web.admin import members
from service.web.admin.presenting import go_to, reason
from service.web.forms import before, refused_on

routes = APIBlueprint("players", __name__, enable_openapi=False)
routes.context_processor(members.vocabulary)

MEASURES: dict[str, dict[str, Any]] = {
    "hide": {"hidden": True},
    "unhide": {"hidden": False},
    "ban": {"banned": True},
    "unban": {"banned": False},
}
RULINGS = {"clear": rulings.clear, "void": rulings.void}
LINK_COOKIE = "given_link"
PLAYER = "/players/<int:player_id>"
RULING = f"<int:result_id>/<any({', '.join(RULINGS)}):ruling>"


@routes.get("/players")
def search() -> str:
    text, restricted = request.args.get("q", ""), "restricted" in request.args
    found = roster.search(club(), text, restricted, before())
    return render_template("admin/players.html", found=found)


@routes.get(PLAYER)
def player(player_id: int, **_: object) -> str:
    dossier, secret = roster.dossier(club(), player_id, before()), request.cookies.get(LINK_COOKIE)
    has_link = secret and linking.minutes_left(club(), secret, player_id)
    return render_template(
        "admin/player.html",
        dossier=dossier,
        membership=member_list.of_player(club(), player_id),
        link=has_link and settings().sign_in_url(secret or ""),
        link_days=linking.GIVEN_LINK_LIFE.days,
        not_kept_out=decisions.NOT_KEPT_OUT,
    )


@routes.post(f"{PLAYER}/admit")
@refused_on(player)
def admit(player_id: int) -> ResponseReturnValue:
    decisions.admit(club(), g.admin, player_id)
    return go_to("players.player", player_id=player_id, done="admit")


@routes.post(f"{PLAYER}/remove")
@refused_on(player)
def remove(player_id: int) -> ResponseReturnValue:
    decisions.remove(club(), g.admin, player_id, reason())
    return go_to("players.player", player_id=player_id, done="remove")


@routes.post(f"{PLAYER}/sign-in-link")
@refused_on(player)
def give_link(player_id: int) -> ResponseReturnValue:
    cookies.keep(LINK_COOKIE, linking.give_link(club(), g.admin, player_id), life=members.SHOWN_FOR)
    return go_to("players.player", player_id=player_id)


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
