"""Look the installation over, and say how to mend what is wrong."""

import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

import click

from service.cli import checks, remote_checks
from service.cli.checks import Finding, Verdict
from service.cli.startup import one_line_errors, open_club
from service.club.core.club import Club
from service.club.upkeep import bot_trouble
from service.settings import load_settings

COLOURS = {Verdict.OK: "green", Verdict.NOTE: "yellow", Verdict.FAULT: "red"}
WIDTH = 100
MARGIN = " " * 18


@click.command()
def doctor() -> None:
    """Check the set-up, and say how to mend it. Changes nothing."""
    faults = 0
    for subject, finding in _examine():
        faults += finding.verdict is Verdict.FAULT
        verdict = click.style(f"{finding.verdict:<6}", fg=COLOURS[finding.verdict])
        lines = textwrap.wrap(
            finding.text, WIDTH - len(MARGIN), break_long_words=False, break_on_hyphens=False
        )
        click.echo(f"{verdict} {subject:<10} " + f"\n{MARGIN}".join(lines))
    click.echo(f"\nFaults: {faults}." if faults else "\nNo fault found.")
    sys.exit(1 if faults else 0)


def _examine() -> Iterator[tuple[str, Finding]]:
    """A check is left out if what it needs is at fault."""
    readable = _outcome(checks.settings)
    yield "Settings", readable
    if readable.verdict is Verdict.FAULT:
        return
    settings = load_settings()
    usable = _outcome(partial(checks.database, settings))
    yield "Database", usable
    if usable.verdict is not Verdict.FAULT:
        club = open_club(settings)
        with closing(club.database):
            yield "Puzzles", _outcome(partial(checks.supply, club))
            yield "Scheduler", _outcome(partial(checks.role, club, "scheduler"))
            yield "Backups", _outcome(partial(checks.backups, club, settings))
            if settings.telegram_token:
                yield "Bot", _outcome(partial(_bot, club))
                yield "Delivery", _outcome(partial(checks.delivery, club))
    yield "Printing", checks.printing()
    yield "Telegram", remote_checks.telegram(settings)
    if settings.redis_url:
        yield "Redis", remote_checks.redis(settings.redis_url.get_secret_value())


def _bot(club: Club) -> Finding:
    if trouble := bot_trouble.present(club):
        return checks.fault(f"It is running and keeps trying. {trouble.words}")
    return checks.role(club, "bot")


def _outcome(check: Callable[[], Finding]) -> Finding:
    try:
        with one_line_errors():
            return check()
    except click.ClickException as error:
        return checks.fault(error.message)
