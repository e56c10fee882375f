"""A process for costly work. One that starts afresh loads this, so this imports no service."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple


class Failure(NamedTuple):
    error: Exception
    traceback: str


def work(line: Connection) -> None:
    """Until the asker hangs up. Stop signals stay held: it first finishes the requests in hand."""
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_exit_after, args=(parent,), daemon=True).start()
    with suppress(EOFError, OSError):
        niceness = line.recv()
        if sys.platform == "win32":
            signal.signal(signal.SIGINT, signal.SIG_IGN)
        else:
            os.nice(niceness)
        while True:
            line.send(_outcome(*line.recv()))


def _outcome(function: Any, args: tuple[object, ...]) -> object:
    try:
        return function(*args)
    except Exception as error:
        return Failure(error, traceback.format_exc())


def _exit_after(parent: BaseProcess) -> None:
    parent.join()
    os._exit(0)
