"""`puzzleday demo`: a throwaway club, with its bot in the terminal."""

from contextlib import closing

import click

from demo.conversation import converse, until_stopped
from demo.samples import play_sample_week
from demo.sandbox import open_sandbox
from demo.terminal import Terminal
from service.cli.startup import open_club, prepare_database


@click.command()
@click.option("--samples/--no-samples", default=True, help="Begin with a week of sample results.")
@click.option("--language", default="en", help="The language of your client, such as zh-hans.")
def demo(samples: bool, language: str) -> None:
    """Try a throwaway club, and chat with its bot in this terminal."""
    terminal = Terminal()
    with open_sandbox(language) as sandbox, until_stopped():
        if samples:
            terminal.show("Playing a week of sample games ...")
            prepare_database(sandbox.settings, migrate=True)
            club = open_club(sandbox.settings)
            with closing(club.database):
                play_sample_week(club)
        terminal.show("Starting puzzleday ...")
        sandbox.serve()
        converse(sandbox, terminal)
