"""The `puzzleday` command."""

from keyword import iskeyword
from typing import NamedTuple, cast

import click

from service.cli.importing import import_without_collecting
from service.cli.stop_signals import exit_on_stop_signal


class Entry(NamedTuple):
    module: str
    summary: str
    """The first sentence of the command's help, so that listing the commands imports none."""


COMMANDS = {
    "serve": Entry("roles", "Migrate, then run web, scheduler and bot."),
    "web": Entry("roles", "Run the pages and the API alone."),
    "scheduler": Entry("roles", "Run the scheduler alone."),
    "bot": Entry("roles", "Run the Telegram bot alone."),
    "migrate": Entry("admin", "Create the database, or bring it up to date."),
    "import": Entry("own_puzzles", "Make a file's Sudokus the coming dailies, or a special."),
    "regenerate": Entry("admin", "Replace a daily puzzle with a new one."),
    "admin-link": Entry("admin_link", "Print a one-time link into the admin pages."),
    "invite": Entry("members", "Print the links of a new invitation to a members-only club."),
    "members": Entry("members", "Decide who may play in a members-only club."),
    "rebuild": Entry("admin", "Work out ranks, points and streak boards afresh from the results."),
    "doctor": Entry("doctor", "Check the set-up, and say how to mend it."),
    "backup": Entry("backups", "Save all data to FILE."),
    "restore": Entry("backups", "Load a backup, into SQLite or PostgreSQL."),
    "healthcheck": Entry(
        "admin", "Fail unless the role has done its work in the last two minutes."
    ),
    "demo": Entry("demo", "Try a throwaway club, and chat with its bot in this terminal."),
    "sudoku": Entry("sudoku", "Generate, solve, grade and explain Sudoku."),
    "sliding": Entry("sliding", "Solve sliding-tile puzzles."),
}


class Commands(click.Group):
    """Imports a command only when it is run, so that `sudoku solve` need not load a web server."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        room = formatter.width - 6 - max(map(len, COMMANDS))  # As Click itself leaves.
        with formatter.section("Commands"):
            formatter.write_dl(
                (name, click.Command(name, help=entry.summary).get_short_help_str(room))
                for name, entry in COMMANDS.items()
            )

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in COMMANDS and COMMANDS[args[0]].module == "roles":
            exit_on_stop_signal()  # Before the import, which takes seconds.
        return super().resolve_command(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_without_collecting(f"{__name__}.{COMMANDS[cmd_name].module}")
        name = cmd_name.replace("-", "_")
        return cast(click.Command, getattr(module, f"{name}_" if iskeyword(name) else name))


@click.group(cls=Commands)
@click.version_option(package_name="puzzleday")
def main() -> None:
    """A self-hosted daily-puzzle club. Settings come from PUZZLEDAY_* variables or a .env file."""
