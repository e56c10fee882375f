"""The door of a members-only club: what an outsider is told, and an invitation's page."""

from http import HTTPStatus

from apiflask import APIBlueprint
from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from service.club.core import key_values
from service.club.core.errors import Invalid
from service.club.membership import invitations
from service.http import auth, cookies, guests
from service.http.problems import Problem
from service.http.wiring import club
from service.text.phrases import Text

routes = APIBlueprint("admission", __name__, enable_openapi=False)


def how_to_get_in(problem: Problem) -> str:
    bot_link = key_values.recall(club(), key_values.Key.BOT_LINK)
    return render_template("admission/outside.html", problem=problem, bot_link=bot_link)


@routes.get("/invite/<secret>")
def offer(secret: str, name_trouble: Text | None = None) -> str:
    if invitations.is_needless(club(), auth.viewer_id()):
        return render_template("admission/member.html")
    invitations.look_at(club(), secret)
    return render_template(
        "admission/invitation.html",
        telegram_url=invitations.telegram_url(club(), secret),
        name_trouble=name_trouble,
    )


@routes.post("/invite/<secret>")
def accept(secret: str) -> ResponseReturnValue:
    try:
        if auth.viewer():
            with guests.player_or_new_guest(request.form.get("name")) as player:
                invitations.accept(club(), secret, player.id)
        else:
            joined = invitations.accept_as_newcomer(club(), secret, request.form.get("name", ""))
            cookies.keep(cookies.TOKEN, joined.token)
    except Invalid as refusal:
        return offer(secret, refusal.reason), HTTPStatus.UNPROCESSABLE_ENTITY
    return redirect(url_for("today.home"), HTTPStatus.SEE_OTHER)
