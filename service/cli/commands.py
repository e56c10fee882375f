"""The group of all commands."""

from keyword import iskeyword
from typing import cast

import click

from service.cli import COMMANDS
from service.cli.importing import import_without_collecting


class Commands(click.Group):
    """Imports a command only when it is run, so that `sudoku solve` need not load a web server."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        room = formatter.width - 6 - max(map(len, COMMANDS))  # As Click itself leaves.
        with formatter.section("Commands"):
            formatter.write_dl(
                (name, click.Command(name, help=summary).get_short_help_str(room))
                for name, (_, summary) in COMMANDS.items()
            )

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return load(cmd_name)


def load(name: str) -> click.Command | None:
    if name not in COMMANDS:
        return None
    module = import_without_collecting(f"service.cli.{COMMANDS[name][0]}")
    function = f"{name}_" if iskeyword(name) else name.replace("-", "_")
    return cast(click.Command, getattr(module, function))


@click.group(cls=Commands)
@click.version_option(package_name="puzzleday")
def puzzleday() -> None:
    """A self-hosted daily-puzzle club. Settings come from PUZZLEDAY_* variables or a .env file."""
