"""The operator's commands for a members-only club."""

import click

from service.cli.startup import admin_name, one_line_errors, ready_club
from service.club.core.club import Club
from service.club.membership import admission, approvals, invitations
from service.club.membership.invitations import USUAL_DAYS, Invitation
from service.settings import PREFIX, load_settings


@click.command()
@click.option("--people", default=1, show_default=True, help="How many it admits.")
@click.option("--days", default=USUAL_DAYS, show_default=True, help="How long it lasts.")
@click.option("--note", default="", help="Whom it is for. Only admins see this.")
@one_line_errors()
def invite(people: int, days: int, note: str) -> None:
    """Print the links of a new invitation to a members-only club."""
    settings = load_settings()
    club = ready_club(settings)
    issued = invitations.issue(club, admin_name(), people, days, note)
    click.echo(_described(club, issued.invitation))
    click.echo(f"Web:      {settings.invitation_url(issued.secret)}")
    if issued.telegram_url:
        click.echo(f"Telegram: {issued.telegram_url}")
    elif settings.telegram_token:
        click.echo("There is no Telegram link, since the bot has not run yet.", err=True)
    if not club.members_only:
        click.echo(f"For now anyone can play: {PREFIX}MEMBERS_ONLY is off.", err=True)


@click.group()
def members() -> None:
    """Decide who may play in a members-only club."""


@members.command("list")
@one_line_errors()
def show() -> None:
    """List the open invitations and the Telegram groups."""
    club = ready_club(load_settings())
    invited = [_described(club, each) for each in invitations.still_open(club)]
    groups = [_standing(each) for each in approvals.known_groups(club)]
    click.echo("\n".join(invited or ["No invitation is open."]))
    click.echo("\n".join(groups or ["No group has used the bot."]))


@members.command()
@click.argument("invitation", type=int)
@one_line_errors()
def withdraw(invitation: int) -> None:
    """Withdraw an invitation, by its number."""
    invitations.withdraw(ready_club(load_settings()), admin_name(), invitation)
    click.echo(f"Invitation {invitation} is withdrawn. Those who have come in by it stay.")


@members.command()
@click.argument("group", type=int)
def approve(group: int) -> None:
    """Let a group's members play, by its number."""
    _decide(group, approved=True)


@members.command()
@click.argument("group", type=int)
def unapprove(group: int) -> None:
    """Take a group's approval back."""
    _decide(group, approved=False)


@members.command("admit-all")
@one_line_errors()
def admit_all() -> None:
    """Admit everyone who has started a puzzle or subscribed."""
    admitted = admission.admit_all(ready_club(load_settings()), admin_name())
    click.echo(f"Players admitted: {admitted}.")


@one_line_errors()
def _decide(group_id: int, approved: bool) -> None:
    club = ready_club(load_settings())
    click.echo(_standing(approvals.decide(club, admin_name(), group_id, approved)))


def _described(club: Club, invitation: Invitation) -> str:
    note = f" ({invitation.note})" if invitation.note else ""
    until = f"{invitation.expires_at.astimezone(club.zone):%Y-%m-%d %H:%M}"
    places = f"{invitation.used} of {invitation.people} used"
    return f"Invitation {invitation.id}{note}: {places}, open until {until}."


def _standing(group: approvals.KnownGroup) -> str:
    return f"Group {group.id} ({group.title}): {'approved' if group.approved else 'not approved'}."
