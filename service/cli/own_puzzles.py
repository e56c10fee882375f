"""`puzzleday import`: the organiser's own puzzles, as dailies or as a special."""

from typing import BinaryIO

import click

from service.cli.batch import file_argument
from service.cli.progress import progress_bar
from service.cli.startup import admin_name, one_line_errors, ready_club
from service.club.calendar.days import read_date
from service.club.core.club import Club
from service.club.imports import importing, reading, reports
from service.club.specials import publishing
from service.settings import load_settings

player_option = click.option(
    "--player",
    type=int,
    metavar="ID",
    help="Your id as a player, if you play: having seen the grids, you will not rank on them.",
)


@click.command("import")
@file_argument
@click.option("--special", metavar="TITLE", help="Publish them as a special with this title.")
@click.option("--on", metavar="DATE", help="The special's first day.  [default: today]")
@click.option("--days", type=int, metavar="N", help="How many days it is open.  [default: 1]")
@click.option("--author", help="Who made the special's puzzles.")
@click.option("--note", help="A few words for the special's players.")
@player_option
@one_line_errors()
def import_(
    file: BinaryIO,
    special: str | None,
    on: str | None,
    days: int | None,
    author: str | None,
    note: str | None,
    player: int | None,
) -> None:
    """Make a file's Sudokus the coming dailies, or a special.

    Each is proved and graded, and becomes a daily of its level, from tomorrow, in the file's order.
    It fails only if none is accepted. FILE may be - for standard input. Killer, jigsaw and
    diagonal Sudoku are read as f-puzzles JSON, or as long links to f-puzzles or SudokuPad.
    """
    if special is None and (on, days, author, note) != (None,) * 4:
        raise click.UsageError("--on, --days, --author and --note are for a --special.")
    club, plan = ready_club(load_settings()), None
    if special is not None:
        first_day, length = read_date(club, on or "today"), 1 if days is None else days
        plan = publishing.plan(club, special, author or "", note or "", first_day, length)
    import_id = reading.read(club, file.read(reading.LARGEST_FILE + 1), admin_name(), player)
    if plan:
        importing.make_special(club, import_id, plan)
    else:
        _make_dailies(club, import_id)
    report = reports.report(club, import_id)
    click.echo(report.in_words)
    if not report.accepted:
        raise click.ClickException("Nothing was imported.")


def _make_dailies(club: Club, import_id: int) -> None:
    first = importing.advance(club, import_id)
    if not first.left:
        return
    with progress_bar(shown=True) as progress:
        bar = progress.add_task("Puzzles", total=first.total, completed=first.done)
        for tally in importing.to_the_end(club, import_id):
            progress.update(bar, completed=tally.done)
