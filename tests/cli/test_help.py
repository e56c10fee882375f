import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

from service.cli.commands import Commands, puzzleday

HEAVY = {"flask", "granian", "pydantic", "sqlalchemy", "telegram", "bot", "service.club"}
LIST_IMPORTS = """
import atexit, sys
from service.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""


def imported_by(*arguments):
    command = [sys.executable, "-c", LIST_IMPORTS, *arguments]
    done = subprocess.run(command, input="1 2 0 3", capture_output=True, text=True, check=True)
    return set(done.stderr.split())


@pytest.mark.parametrize("option", ["--help", "--version"])
def test_looking_it_over_loads_no_command(option):
    heavy = HEAVY | {"rich", "service.puzzles"}
    assert imported_by(option) & {"click", *heavy} == {"click"}


@pytest.mark.parametrize("command", ["sudoku generate --level mini", "sliding solve -"])
def test_the_engines_run_without_the_service(command):
    assert imported_by(*command.split()) & {"service.puzzles", *HEAVY} == {"service.puzzles"}


@pytest.mark.parametrize("width", [60, 200])
def test_the_list_says_what_the_commands_say_of_themselves(monkeypatch, width):
    listed = CliRunner().invoke(puzzleday, "--help", terminal_width=width).output
    monkeypatch.setattr(Commands, "format_commands", click.Group.format_commands)
    assert listed == CliRunner().invoke(puzzleday, "--help", terminal_width=width).output
    assert "Run the scheduler alone." in listed


def test_serving_loads_nothing_that_only_rare_work_needs():
    serving = """
import sys, service.cli.roles, service.app, service.cli.bot_role
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", serving], text=True).split())
    rare = {"alembic", "charset_normalizer", "pygments", "redis", "reportlab", "rich", "xlsxwriter"}
    assert loaded & {"flask", "telegram", *rare} == {"flask", "telegram"}
