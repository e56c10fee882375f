"""Load the command and run it, so that Ctrl-C at any moment ends it without a traceback."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from service.cli import COMMANDS
from service.cli.stop_signals import exit_on_stop_signal

ABORTED = 1
"""With the word "Aborted!", as Click has it."""


def launch() -> None:
    name = sys.argv[1] if sys.argv[1:] else ""
    if name in COMMANDS and COMMANDS[name][0] == "roles":
        exit_on_stop_signal()  # That is how these are meant to end.
    elif signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:  # As for a job in the background.
        # An import may swallow a KeyboardInterrupt, or turn it into another error.
        signal.signal(signal.SIGINT, _abort_at_once)

    from service.cli import commands

    commands.load(name)
    if signal.getsignal(signal.SIGINT) is _abort_at_once:
        with _tidying_up_on_ctrl_c():
            commands.puzzleday(prog_name="puzzleday")
    else:
        commands.puzzleday(prog_name="puzzleday")


def _abort_at_once(*_: object) -> None:
    try:
        os.write(sys.stderr.fileno(), b"\nAborted!\n")
    finally:
        os._exit(ABORTED)


@contextmanager
def _tidying_up_on_ctrl_c() -> Iterator[None]:
    """The first lets the command roll back and delete its scratch files. A second ends it."""
    import logging
    import warnings

    interrupted = False

    def interrupt(_number: int, _frame: FrameType | None) -> None:
        nonlocal interrupted
        interrupted = True
        signal.signal(signal.SIGINT, _abort_at_once)
        # Libraries would report what they were cut off in.
        logging.disable()
        warnings.simplefilter("ignore")
        sys.unraisablehook = _abort_if_swallowed
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    except BaseException as ending:
        # On its way up, the interruption can become another error, or none.
        if interrupted and not (isinstance(ending, SystemExit) and ending.code):
            raise KeyboardInterrupt from None
        raise
    finally:
        if signal.getsignal(signal.SIGINT) is interrupt:
            signal.signal(signal.SIGINT, _abort_at_once)


def _abort_if_swallowed(lost: "sys.UnraisableHookArgs") -> None:
    """What is raised in a finalizer goes no further."""
    if lost.exc_type is KeyboardInterrupt:
        _abort_at_once()
