"""How a process for costly work begins. It loads this, so this imports none of the service."""

import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.process import BaseProcess

NICENESS = 10


def begin() -> None:
    """Ctrl-C stays held: the parent ends its pool once the requests in hand are done."""
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_exit_after, args=(parent,), daemon=True).start()
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    else:
        os.nice(NICENESS)
        # With it, a pool that has lost one process ends the others.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])


def _exit_after(parent: BaseProcess) -> None:
    parent.join()
    os._exit(0)
