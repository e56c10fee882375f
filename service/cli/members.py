"""The operator's commands for a members-only club."""

import click

from service.cli.startup import admin_name, one_line_errors, ready_club
from service.club.account import linking
from service.club.admin import member_list
from service.club.core.club import Club
from service.club.membership import admission, approvals, decisions, invitations
from service.club.membership.invitations import USUAL_DAYS, Invitation
from service.club.membership.statuses import Status
from service.settings import PREFIX, load_settings

LONGEST_LIST = 200


@click.command()
@click.option("--people", default=1, show_default=True, help="How many it admits.")
@click.option("--days", default=USUAL_DAYS, show_default=True, help="How long it lasts.")
@click.option("--note", default="", help="Whom it is for. Only admins see this.")
@click.option("--approval", is_flag=True, help="Have each newcomer wait for an admin.")
@one_line_errors()
def invite(people: int, days: int, note: str, approval: bool) -> None:
    """Print the links of a new invitation to a members-only club."""
    settings = load_settings()
    club = ready_club(settings)
    issued = invitations.issue(club, admin_name(), people, days, note, approval)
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
    """List the open invitations, the Telegram groups, and who is waiting."""
    club = ready_club(load_settings())
    invited = [_described(club, each) for each in invitations.still_open(club)]
    groups = [_standing(each) for each in approvals.known_groups(club)]
    click.echo("\n".join(invited or ["No invitation is open."]))
    click.echo("\n".join(groups or ["No group has used the bot."]))
    for each in member_list.waiting(club):
        click.echo(_person(each))


@members.command()
@click.argument("text", nargs=-1)
@click.option("--status", type=click.Choice([each.value for each in Status]), help="Only these.")
@one_line_errors()
def find(text: tuple[str, ...], status: str | None) -> None:
    """List players with their numbers, and how each came in.

    TEXT is part of a name, a guest's number, an id or a Telegram id.
    """
    club, wanted = ready_club(load_settings()), Status(status) if status else None
    found = member_list.search(club, " ".join(text), wanted, size=LONGEST_LIST)
    click.echo("\n".join(map(_person, found.entries)) or "No player was found.")
    if found.older_than:
        click.echo(f"Those are the newest {LONGEST_LIST}. Narrow the search for more.", err=True)


@members.command()
@click.argument("player", type=int)
@one_line_errors()
def admit(player: int) -> None:
    """Let one player in, by their number: approve them, or undo a removal."""
    club = ready_club(load_settings())
    decisions.admit(club, admin_name(), player)
    click.echo(_person(member_list.of_player(club, player)))


@members.command()
@click.argument("player", type=int)
@one_line_errors()
def decline(player: int) -> None:
    """Turn down a player who is waiting."""
    club = ready_club(load_settings())
    was_waiting = decisions.answer(club, admin_name(), player, approved=False)
    person = _person(member_list.of_player(club, player))
    if not was_waiting:
        raise click.ClickException(f"They are not waiting. {person}")
    click.echo(person)


@members.command()
@click.argument("player", type=int)
@click.option("--reason", required=True, help="Why, for the log.")
@one_line_errors()
def remove(player: int, reason: str) -> None:
    """Take a player out of the club. They keep what they earned."""
    club = ready_club(load_settings())
    decisions.remove(club, admin_name(), player, reason)
    removed = member_list.of_player(club, player)
    click.echo(_person(removed))
    if removed.guarded_invitation:
        click.echo(removed.guarded_invitation)
    if not club.members_only:
        click.echo(decisions.NOT_KEPT_OUT, err=True)


@members.command()
@click.argument("player", type=int)
@one_line_errors()
def link(player: int) -> None:
    """Print a sign-in link for a player who is signed in nowhere."""
    settings = load_settings()
    club = ready_club(settings)
    click.echo(settings.sign_in_url(linking.give_link(club, admin_name(), player)))
    name, days = member_list.of_player(club, player).player.name, linking.GIVEN_LINK_LIFE.days
    click.echo(f"It signs one browser in as {name}, within {days} days.", err=True)


@members.command("approval")
@click.argument("invitation", type=int)
@click.argument("switch", type=click.Choice(["on", "off"], case_sensitive=False))
@one_line_errors()
def ask_for_approval(invitation: int, switch: str) -> None:
    """Have an invitation ask for approval, or stop asking."""
    club = ready_club(load_settings())
    changed = invitations.ask_for_approval(club, admin_name(), invitation, switch == "on")
    click.echo(_described(club, changed))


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
    approval = ", with approval" if invitation.needs_approval else ""
    return f"Invitation {invitation.id}{note}: {places}, open until {until}{approval}."


def _person(membership: member_list.Membership) -> str:
    player = membership.player
    banned = " Banned." if player.banned else ""
    return f"Player {player.id} ({player.name}): {membership.in_words}.{banned}"


def _standing(group: approvals.KnownGroup) -> str:
    return f"Group {group.id} ({group.title}): {'approved' if group.approved else 'not approved'}."
