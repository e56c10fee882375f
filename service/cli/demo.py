"""`puzzleday demo`: a throwaway club, with its bot in the terminal."""

import signal
from contextlib import ExitStack, closing

import click

from demo.conversation import STOP_SIGNALS, converse, until_stopped
from demo.samples import play_sample_week
from demo.sandbox import open_sandbox
from demo.terminal import Terminal
from service.cli.preparing import prepare_database
from service.cli.startup import open_club
from service.cli.stop_signals import stop_signals_held


@click.command()
@click.option("--samples/--no-samples", default=True, help="Begin with a week of sample results.")
@click.option("--language", default="en", help="The language of your client, such as zh-hans.")
def demo(samples: bool, language: str) -> None:
    """Try a throwaway club, and chat with its bot in this terminal."""
    terminal = Terminal()
    with ExitStack() as stack:
        with stop_signals_held():
            sandbox = stack.enter_context(open_sandbox(language))
            # An exception would surface in an import or a query, and be reported from there.
            for number in STOP_SIGNALS:
                signal.signal(number, lambda *_: sandbox.abandon())
        if samples:
            terminal.show("Playing a week of sample games ...")
            prepare_database(sandbox.settings, migrate=True)
            club = open_club(sandbox.settings)
            with closing(club.database):
                play_sample_week(club)
        terminal.show("Starting puzzleday ...")
        with stop_signals_held():
            sandbox.start()
        sandbox.wait_until_ready()
        with until_stopped():
            converse(sandbox, terminal)
