"""Run each role in a process, and start it again if it dies."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from multiprocessing.process import BaseProcess

import click

from service.cli.nursery import Nursery
from service.cli.safekeeping import START_OVER
from service.cli.startup import one_line_errors, start_log
from service.cli.stop_signals import hold_stop_signals, on_stop_signal
from service.settings import Settings

Role = Callable[[Settings], None]

SECONDS_TO_HEAR = 2
SECONDS_TO_STOP = 10
SECONDS_BETWEEN_ROUNDS = 0.1
SECONDS_TO_SETTLE = 5
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 30.0
ALREADY_EXPLAINED = 78

log = logging.getLogger(__name__)


class Pauses:
    """Before each new start. They double for as long as a role dies before it has settled."""

    def __init__(self) -> None:
        self._next = FIRST_PAUSE

    def after(self, seconds_alive: float) -> float:
        pause = FIRST_PAUSE if seconds_alive > SECONDS_TO_SETTLE else self._next
        self._next = min(2 * pause, LONGEST_PAUSE)
        return pause


class _Post:
    """A role, and the process that fills it, if one does."""

    def __init__(self, name: str, role: Role, settings: Settings) -> None:
        self.name, self.role, self.settings = name, role, settings
        self.process: BaseProcess | None = None
        self.starts_at = time.monotonic()
        self.pauses = Pauses()

    def fill_if_due(self) -> None:
        if self.process is None and time.monotonic() >= self.starts_at:
            self.process = _start(self.name, self.role, self.settings)

    @property
    def exit_code(self) -> int | None:
        return self.process.exitcode if self.process else None

    def vacate(self) -> None:
        now = time.monotonic()
        pause = self.pauses.after(now - self.starts_at)
        log.warning(
            "The %s process ended with code %s. It starts again in %g s.",
            self.name,
            self.exit_code,
            pause,
        )
        self.process, self.starts_at = None, now + pause


def supervise(
    prepare: Role, roles: Mapping[str, Role], settings: Settings, nursery: Nursery
) -> None:
    """Return after Ctrl-C or SIGTERM. Fail if `prepare` or a role finds a fault in the set-up."""
    stop = threading.Event()
    on_stop_signal(stop.set)
    # A collection writes to every object, which would give each role its own copy of them all.
    gc.freeze()
    while True:
        _run_to_its_end(prepare, settings, stop)
        _keep_filled([_Post(name, role, settings) for name, role in roles.items()], nursery, stop)
        if stop.is_set():
            return
        log.info("Every role starts anew.")


def _keep_filled(posts: list[_Post], nursery: Nursery, stop: threading.Event) -> None:
    """Until it is time to stop, or a role asks to start over."""
    try:
        while not stop.is_set():
            for post in posts:
                if (code := post.exit_code) == START_OVER:
                    return
                _look_after(post, code, stop)
            nursery.attend(SECONDS_BETWEEN_ROUNDS)
    finally:
        _stop([post.process for post in posts if post.process], nursery)


def _start(name: str, role: Role, settings: Settings) -> BaseProcess:
    process = multiprocessing.Process(target=_run_role, args=(role, settings), name=name)
    hold_stop_signals()  # Each time: where Python does not fork, a start can release them.
    process.start()
    return process


def _run_to_its_end(prepare: Role, settings: Settings, stop: threading.Event) -> None:
    """In a process of its own, so that the roles inherit nothing of what migrating loads."""
    process = _start("preparing", prepare, settings)
    while process.is_alive():
        if stop.is_set():
            process.kill()  # The database rolls back half a migration.
            process.join()
            sys.exit(0)
        process.join(SECONDS_BETWEEN_ROUNDS)
    if code := process.exitcode:
        if code != ALREADY_EXPLAINED:
            log.error("The process that prepares the database ended with code %s.", code)
        sys.exit(1)


def _look_after(post: _Post, code: int | None, stop: threading.Event) -> None:
    if code == ALREADY_EXPLAINED:
        sys.exit(1)
    # A role can be quicker to hear a signal that went to all.
    if stop.wait(SECONDS_TO_HEAR if code == 0 else 0):
        return
    if code is not None:
        post.vacate()
    post.fill_if_due()


def _die_with_parent() -> None:
    """Nothing tells a child that its parent was killed, so it has to watch for that."""
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_outlive_nobody, args=(parent,), daemon=True).start()


def _outlive_nobody(parent: BaseProcess) -> None:
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(SECONDS_TO_STOP)
    os._exit(1)


def _run_role(role: Role, settings: Settings) -> None:
    hold_stop_signals()
    _die_with_parent()
    start_log()
    try:
        with exit_if_set_up_wrong():
            role(settings)
    except Exception:
        # Python's own report would not pass the log's censor.
        log.exception("A role failed.")
        sys.exit(1)


@contextmanager
def exit_if_set_up_wrong() -> Iterator[None]:
    """With a sentence, and a code on which `serve` ends: starting again would not help."""
    try:
        with one_line_errors():
            yield
    except click.ClickException as error:
        error.show()
        sys.exit(ALREADY_EXPLAINED)


def _stop(processes: list[BaseProcess], nursery: Nursery) -> None:
    for process in processes:
        process.terminate()
    deadline = time.monotonic() + SECONDS_TO_STOP
    # The requests in hand may still need costly work.
    while any(process.is_alive() for process in processes) and time.monotonic() < deadline:
        nursery.attend(SECONDS_BETWEEN_ROUNDS)
    for process in processes:
        process.kill()
        process.join()
    nursery.empty()
