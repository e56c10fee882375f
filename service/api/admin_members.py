"""How the admin token decides who is a member."""

from datetime import datetime

from apiflask import APIBlueprint
from flask import g
from pydantic import BaseModel, Field

from service.api import admin_people
from service.club.membership import admission, approvals, invitations
from service.club.membership.invitations import LONGEST_NOTE, MOST_DAYS, MOST_PEOPLE, USUAL_DAYS
from service.http import auth
from service.http.wiring import club, settings

routes = APIBlueprint("members", __name__, tag="Admin")
routes.register_blueprint(admin_people.routes)


class InvitationTerms(BaseModel):
    people: int = Field(1, description=f"How many it admits: up to {MOST_PEOPLE}.")
    days: int = Field(USUAL_DAYS, description=f"How long it lasts: up to {MOST_DAYS}.")
    note: str = Field("", description=f"For admins: up to {LONGEST_NOTE} characters.")
    needs_approval: bool = Field(False, description="Whether each newcomer waits for an admin.")


class InvitationChange(BaseModel):
    needs_approval: bool


class ClubInvitation(BaseModel):
    id: int
    note: str
    people: int
    used: int
    expires_at: datetime
    needs_approval: bool


class IssuedInvitation(ClubInvitation):
    url: str = Field(description="Shown this once.")
    telegram_url: str | None = Field(description="Null until the bot has run.")


class ClubInvitations(BaseModel):
    entries: list[ClubInvitation]


class Approval(BaseModel):
    approved: bool


class KnownGroup(Approval):
    id: int
    title: str


class KnownGroups(BaseModel):
    entries: list[KnownGroup]


class Admissions(BaseModel):
    admitted: int


@routes.post("/invitations")
@routes.input(InvitationTerms)
@routes.output(IssuedInvitation, status_code=201)
@routes.doc(security=auth.SECURITY)
def invite(json_data: InvitationTerms) -> IssuedInvitation:
    """Make an invitation"""
    issued = invitations.issue(club(), g.admin, **json_data.model_dump())
    return IssuedInvitation(
        **vars(issued.invitation),
        url=settings().invitation_url(issued.secret),
        telegram_url=issued.telegram_url,
    )


@routes.get("/invitations")
@routes.output(ClubInvitations)
@routes.doc(security=auth.SECURITY)
def open_invitations() -> ClubInvitations:
    """The invitations that are still open, newest first"""
    found = invitations.still_open(club())
    return ClubInvitations(entries=[ClubInvitation(**vars(each)) for each in found])


@routes.patch("/invitations/<int:invitation_id>")
@routes.input(InvitationChange)
@routes.output(ClubInvitation)
@routes.doc(security=auth.SECURITY)
def ask_for_approval(invitation_id: int, json_data: InvitationChange) -> ClubInvitation:
    """Have an open invitation ask for approval, or stop asking"""
    changed = invitations.ask_for_approval(club(), g.admin, invitation_id, json_data.needs_approval)
    return ClubInvitation(**vars(changed))


@routes.delete("/invitations/<int:invitation_id>")
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def withdraw(invitation_id: int) -> str:
    """Withdraw an invitation; those who have come in by it stay"""
    invitations.withdraw(club(), g.admin, invitation_id)
    return ""


@routes.get("/groups")
@routes.output(KnownGroups)
@routes.doc(security=auth.SECURITY)
def groups() -> KnownGroups:
    """The Telegram groups and channels that have used the bot"""
    found = approvals.known_groups(club())
    return KnownGroups(entries=[KnownGroup(**vars(each)) for each in found])


@routes.patch("/groups/<int:group_id>")
@routes.input(Approval)
@routes.output(KnownGroup)
@routes.doc(security=auth.SECURITY)
def decide(group_id: int, json_data: Approval) -> KnownGroup:
    """Approve a group, so that its members may play, or take that back"""
    return KnownGroup(**vars(approvals.decide(club(), g.admin, group_id, json_data.approved)))


@routes.post("/admissions")
@routes.output(Admissions)
@routes.doc(security=auth.SECURITY)
def admit_all() -> Admissions:
    """Admit everyone who has started a puzzle or subscribed"""
    return Admissions(admitted=admission.admit_all(club(), g.admin))
