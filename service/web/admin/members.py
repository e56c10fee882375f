"""Who is in the club and who is waiting, its invitations, and its groups."""

from datetime import timedelta
from typing import Any

from apiflask import APIBlueprint
from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.admin import member_list
from service.club.membership import admission, approvals, decisions, invitations
from service.club.membership.statuses import Status
from service.http import cookies
from service.http.wiring import club, settings
from service.web.admin import qr_codes
from service.web.admin.presenting import go_to, reason
from service.web.forms import before, refused_on, whole_number

routes = APIBlueprint("members", __name__, enable_openapi=False, url_prefix="/members")

# Only a secret's digest is stored, so the browser that asked for it keeps it for a while.
INVITATION_COOKIE = "new_invitation"
SHOWN_FOR = timedelta(hours=1)


@routes.context_processor
def vocabulary() -> dict[str, Any]:
    return {"members_only": club().members_only, "qr_code": qr_codes.of}


@routes.get("")
def index() -> str:
    text, show = request.args.get("q", "").strip(), request.args.get("show")
    # A search is for a person, wherever they stand.
    status = None if text else next((each for each in Status if each == show), Status.MEMBER)
    return render_template(
        "admin/members/index.html",
        counts=None if text else member_list.counts(club()),
        waiting=member_list.waiting(club()),
        found=member_list.search(club(), text, status, before()),
        status=status,
    )


@routes.post("/answer")
def answer() -> ResponseReturnValue:
    form, approved = request.form, "decline" not in request.form
    if player_id := form.get("player", type=int):
        answered = int(decisions.answer(club(), g.admin, player_id, approved))
    else:
        answered = decisions.answer_all(club(), g.admin, form.get("up_to", 0, int), approved)
    done = "approve" if approved else "decline"
    return go_to("members.index", done=done if answered else "nothing")


@routes.post("/admit-all")
def admit_all() -> ResponseReturnValue:
    return go_to("members.index", done="admit-all", count=admission.admit_all(club(), g.admin))


@routes.get("/invitations")
def invitation_list() -> str:
    secret = request.cookies.get(INVITATION_COOKIE, "")
    return render_template(
        "admin/members/invitations.html",
        invitations=invitations.still_open(club()),
        issued=invitations.recall(club(), secret),
        web_url=settings().invitation_url(secret),
        is_public=bool(settings().public_site),
        limits=invitations,
    )


@routes.post("/invitations")
@refused_on(invitation_list)
def invite() -> ResponseReturnValue:
    people, days = _number("people", 1), _number("days", invitations.USUAL_DAYS)
    note, needs_approval = request.form.get("note", ""), "approval" in request.form
    issued = invitations.issue(club(), g.admin, people, days, note, needs_approval)
    cookies.keep(INVITATION_COOKIE, issued.secret, life=SHOWN_FOR)
    return go_to("members.invitation_list")


def _number(field: str, usual: int) -> int:
    typed = whole_number(field)
    return usual if typed is None else typed


@routes.post("/invitations/<int:invitation_id>/approval")
def ask_for_approval(invitation_id: int) -> ResponseReturnValue:
    invitations.ask_for_approval(club(), g.admin, invitation_id, "needed" in request.form)
    return go_to("members.invitation_list", done="save")


@routes.post("/invitations/<int:invitation_id>/withdraw")
def withdraw(invitation_id: int) -> ResponseReturnValue:
    invitations.withdraw(club(), g.admin, invitation_id)
    return go_to("members.invitation_list", done="withdraw")


@routes.get("/groups")
def groups(**_: object) -> str:
    return render_template("admin/members/groups.html", groups=approvals.known_groups(club()))


@routes.post("/groups/<int:group_id>/approve")
def approve(group_id: int) -> ResponseReturnValue:
    approvals.decide(club(), g.admin, group_id, approved=True)
    return go_to("members.groups", done="approve")


@routes.post("/groups/<int:group_id>/unapprove")
@refused_on(groups)
def unapprove(group_id: int) -> ResponseReturnValue:
    approvals.decide(club(), g.admin, group_id, approved=False, reason=reason())
    return go_to("members.groups", done="unapprove")
