"""The door of a members-only club: what an outsider is told, and an invitation's page."""

from http import HTTPStatus

from apiflask import APIBlueprint
from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from service.club.core import key_values
from service.club.core.errors import Conflict, Invalid
from service.club.membership import invitations, statuses
from service.club.membership.statuses import Status
from service.http import auth, cookies, guests
from service.http.problems import Problem, problem_of
from service.http.wiring import club
from service.text.phrases import Text

routes = APIBlueprint("admission", __name__, enable_openapi=False)


def how_to_get_in(problem: Problem) -> str:
    status = statuses.of(club(), auth.viewer_id())
    if status is Status.WAITING:
        return render_template("admission/waiting.html")
    return render_template(
        "admission/outside.html",
        problem=problem,
        bot_link=key_values.bot_link(club()),
        is_refused=status in (Status.DECLINED, Status.REMOVED),
    )


@routes.get("/invite/<secret>")
def offer(secret: str, trouble: Text | None = None) -> str:
    if auth.admin_by_link():
        return render_template("admission/member.html")
    invitation = invitations.offer(club(), secret, auth.viewer_id())
    if invitation is None:
        is_in = statuses.of(club(), auth.viewer_id()) is Status.MEMBER
        if is_in and "asked" not in request.args:
            return render_template("admission/member.html")
        return render_template(
            "admission/waiting.html", is_in=is_in, is_open=not club().members_only
        )
    return render_template(
        "admission/invitation.html",
        invitation=invitation,
        telegram_url=invitations.telegram_url(club(), secret),
        trouble=trouble,
    )


@routes.post("/invite/<secret>")
def accept(secret: str) -> ResponseReturnValue:
    name = request.form.get("name", "")
    try:
        if auth.viewer():
            with guests.player_or_new_guest(name) as player:
                status = invitations.accept(club(), secret, player.id, name)
        else:
            joined = invitations.accept_as_newcomer(club(), secret, name)
            cookies.keep(cookies.TOKEN, joined.token)
            status = statuses.of(club(), joined.player.id)
    except (Conflict, Invalid) as refusal:
        return offer(secret, refusal.reason), problem_of(refusal).status
    is_in = status is Status.MEMBER
    page = url_for("today.home") if is_in else url_for(".offer", secret=secret, asked=1)
    return redirect(page, HTTPStatus.SEE_OTHER)
