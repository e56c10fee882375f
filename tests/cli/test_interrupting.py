"""Ctrl-C, at any moment, ends a one-off command with one word and code 1."""

import os
import subprocess
import sys

import pytest

# Presses Ctrl-C as a module is imported, which is the same moment on any machine.
PRESS_AT_AN_IMPORT = """
import os, runpy, signal, sys
module, manner = sys.argv.pop(1), sys.argv.pop(1)

def plainly():
    os.kill(os.getpid(), signal.SIGINT)

def in_a_finalizer():
    type("Doomed", (), {"__del__": lambda _: plainly()})()

def turned_into_another_error():
    try:
        plainly()
    except KeyboardInterrupt:
        raise ImportError from None

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, of: event == "import" and of[0] == module and globals()[manner]())
runpy.run_module("service.cli", run_name="__main__")
"""
ABORTED, STOPPED = (1, "Aborted!"), (0, "")


def interrupted(installation, command, module, manner="plainly"):
    done = subprocess.run(
        [sys.executable, "-c", PRESS_AT_AN_IMPORT, module, manner, *command.split()],
        cwd=installation.folder,
        env=os.environ | {"TMPDIR": str(installation.folder)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
    )
    return done.returncode, done.stderr.strip()


@pytest.mark.parametrize(
    ("command", "module", "ending"),
    [
        ("doctor", "service.cli.stop_signals", ABORTED),
        ("--help", "click", ABORTED),
        ("demo", "click", ABORTED),
        ("sudoku generate --level mini", "service.puzzles", ABORTED),
        ("serve", "click", STOPPED),
        ("bot", "asyncio", STOPPED),
    ],
)
def test_while_it_loads(installation, command, module, ending):
    assert interrupted(installation, command, module) == ending


@pytest.mark.parametrize("manner", ["plainly", "in_a_finalizer", "turned_into_another_error"])
def test_while_it_works(installation, manner):
    assert interrupted(installation, "sudoku solve -", "charset_normalizer", manner) == ABORTED


def test_a_first_migration_can_be_run_again(installation):
    assert interrupted(installation, "migrate", "alembic") == ABORTED
    assert installation.run("migrate").returncode == 0


def test_a_demo_that_is_starting_leaves_nothing_behind(installation):
    assert interrupted(installation, "demo", "alembic", "turned_into_another_error") == STOPPED
    assert list(installation.folder.glob("puzzleday-*")) == []
