"""The operator's one-off commands."""

from typing import BinaryIO

import click

from service.cli.own_puzzles import player_option
from service.cli.preparing import forget_earlier_club, prepare_database
from service.cli.startup import admin_name, one_line_errors, ready_club, start_log
from service.club.admin.regenerate import NeedsForce, OwnGrid
from service.club.admin.regenerate import regenerate as regenerate_puzzle
from service.club.calendar import choices, days
from service.club.core import admin_log
from service.club.imports.reading import LARGEST_FILE
from service.club.play import lineups
from service.club.upkeep import bot_trouble, health, rebuilding
from service.settings import load_settings


@click.command()
@click.option("--afresh", is_flag=True, help="Begin a new club where one has been lost.")
@one_line_errors()
def migrate(afresh: bool) -> None:
    """Create the database, or bring it up to date."""
    settings = load_settings()
    start_log()
    if afresh:
        forget_earlier_club(settings)
    prepare_database(settings, migrate=True)
    click.echo("The database is up to date.")


@click.command()
@click.argument("date")
@click.argument("level")
@click.option("--force", is_flag=True, help="Go ahead although players have started it.")
@click.option("--reason", default="", help="Why, for the log. Needed whenever --force is.")
@click.option("--grid", type=click.File("rb"), help="A file with your own Sudoku to put there.")
@player_option
@one_line_errors()
def regenerate(
    date: str, level: str, force: bool, reason: str, grid: BinaryIO | None, player: int | None
) -> None:
    """Replace a daily puzzle with a new one.

    DATE is like 2027-03-28, or `today` or `tomorrow`.
    """
    if player is not None and grid is None:
        raise click.UsageError("--player is for a --grid.")
    club = ready_club(load_settings())
    day = days.read_date(club, date)
    old = lineups.planned_lineup(club, day).puzzle(choices.read_level(level))
    own = OwnGrid(grid.read(LARGEST_FILE + 1), player) if grid else None
    try:
        done = regenerate_puzzle(club, old.id, admin_name(), force, reason, grid=own)
    except NeedsForce as refusal:
        raise click.ClickException(f"{refusal} To go ahead, add --force --reason TEXT.") from None
    click.echo(f"{day} {old.level.name}: puzzle {old.id} is replaced by puzzle {done.puzzle.id}.")
    if done.remark:
        click.echo(done.remark)


@click.command()
@click.option("--reason", default="", help="Why, for the log.")
@one_line_errors()
def rebuild(reason: str) -> None:
    """Work out ranks, points and streak boards afresh from the results."""
    club = ready_club(load_settings())
    admin_log.note(club, admin_name(), "rebuild", "", reason)
    click.echo(f"Rebuilt. Players with results: {rebuilding.rebuild(club)}.")


@click.command()
@click.argument("role", type=click.Choice(["scheduler", "bot"]))
@one_line_errors()
def healthcheck(role: str) -> None:
    """Fail unless the role has done its work in the last two minutes."""
    club = ready_club(load_settings())
    pulse = health.pulse(club, role)
    if pulse.clock_fault:
        raise click.ClickException(str(pulse.clock_fault))
    if not pulse.at_work:
        if role == "bot" and (trouble := bot_trouble.present(club)):
            raise click.ClickException(str(trouble.words))
        raise click.ClickException(f"The {role} has not been at work in the last two minutes.")
    click.echo(f"The {role} is at work.")
