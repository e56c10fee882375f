"""The way into the admin pages for whoever can run commands on the server."""

import click

from service.cli.startup import admin_name, one_line_errors, ready_club
from service.club.admin import admin_access
from service.settings import load_settings


@click.command("admin-link")
@click.option("--end-sessions", is_flag=True, help="First end those of all earlier links.")
@one_line_errors()
def admin_link(end_sessions: bool) -> None:
    """Print a one-time link into the admin pages."""
    settings = load_settings()
    club = ready_club(settings)
    if end_sessions:
        admin_access.end_all_sessions(club, admin_name())
    click.echo(f"{settings.site}/admin/enter/{admin_access.new_link(club, admin_name())}")
    minutes = admin_access.LINK_LIFE.seconds // 60
    click.echo(f"It works once, within {minutes} minutes.", err=True)
