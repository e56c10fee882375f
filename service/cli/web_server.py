"""Serve the Flask application with Granian."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from service.cli.companions import Companions, Work
from service.cli.importing import import_without_collecting
from service.cli.nursery import Starter
from service.cli.process_pool import ProcessPool
from service.cli.startup import open_club, start_log
from service.cli.stop_signals import exit_on_stop_signal, hold_stop_signals, on_stop_signal
from service.club.core.costly import MOST_WAITING, Costly
from service.settings import Settings, SetupError

APP = "service.app"
THREADS = 4
SECONDS_TO_DRAIN, SECONDS_TO_LEAVE = 3, 8
# Granian's own handler would write to standard output, in a format of its own.
LOG_LIKE_THE_REST = {"loggers": {"_granian": {"propagate": True}}}


def free_address(settings: Settings) -> str:
    """The IP address to listen on. Granian would share a busy port without a word."""
    try:
        family, *_, address = socket.getaddrinfo(settings.host, settings.port)[0]
        socket.create_server(address[:2], family=family).close()
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        cause = os.strerror(number) if number and number > 0 else "Unknown host"
        raise SetupError(
            f"Cannot listen on {settings.host}, port {settings.port}: {cause}. "
            "Set PUZZLEDAY_PORT or PUZZLEDAY_HOST to another."
        ) from None
    return str(address[0])


def run_web(
    address: str, start_costly: Starter, companions: Mapping[str, Work], settings: Settings
) -> None:
    """The address is not checked again: a killed server's worker may still be draining on it.

    Workers are stopped through a pipe and never see a signal: Granian's worker loses one that
    comes while it loads, and one that obeys Ctrl-C before its parent has heard it is started again.
    """
    server = Granian(
        "puzzleday",
        address=address,
        port=settings.port,
        interface=Interfaces.WSGI,
        websockets=False,
        workers=settings.workers,
        # The spare ones let a class wait for costly work. At full load they cost the cheapest
        # requests a quarter of their speed, since each request then wakes another thread.
        blocking_threads=THREADS + MOST_WAITING,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_LEAVE,
        log_level=LogLevels.warning,
        log_dictconfig=LOG_LIKE_THE_REST,
    )
    dismissal, dismiss = multiprocessing.Pipe(duplex=False)
    leaving, leave = multiprocessing.Pipe(duplex=False)
    stopping, exit_codes = threading.Event(), list[int]()
    # It warns of threads that only wait, and may take a worker that was dismissed for crashed.
    logging.getLogger("_granian").addFilter(
        lambda record: not stopping.is_set() and "Python threads" not in record.getMessage()
    )

    @server.on_startup
    def take_over_signals() -> None:
        stop_granian = _sigterm_handler()

        def stop() -> None:
            stopping.set()
            stop_granian()
            dismiss.send("stop")

        def stop_when_a_companion_leaves() -> None:
            with suppress(EOFError):  # The web has ended.
                exit_codes.append(leaving.recv())
                stop()

        on_stop_signal(stop)
        threading.Thread(target=stop_when_a_companion_leaves, daemon=True).start()
        if sys.platform != "win32":
            # New workers would have the same code and settings.
            signal.signal(signal.SIGHUP, signal.SIG_IGN)

    load_app = partial(_load_app, settings, start_costly, dismissal, companions, leave)
    hold_stop_signals()
    if settings.workers > 1:
        import_without_collecting(APP)  # Once, for all. For a single one, that would keep a copy.
    try:
        server.serve(target_loader=load_app, wrap_loader=False)
    except SystemExit:
        if not stopping.is_set():
            raise
    if exit_codes:
        sys.exit(exit_codes[0])


def _load_app(
    settings: Settings,
    start_costly: Starter,
    dismissal: Connection,
    roles: Mapping[str, Work],
    leave: Connection,
) -> WSGIApplication:
    hold_stop_signals()
    exit_on_stop_signal()
    pool, companions = ProcessPool(start_costly), Companions(roles, leave.send)
    stop = partial(_stop_when_dismissed, dismissal, pool, companions)
    threading.Thread(target=stop, daemon=True).start()
    start_log()
    club = open_club(settings, Costly(pool.perform, THREADS))
    app = import_without_collecting(APP).create_app(club, settings)
    companions.start(club, settings)
    return lambda environ, start: club.costly.slots.run(_whole_body, app, environ, start)


def _whole_body(
    app: WSGIApplication, environ: WSGIEnvironment, start: StartResponse
) -> list[bytes]:
    """Granian sends a list in one go. For any other body it changes threads with each piece."""
    with closing(cast(Any, app(environ, start))) as body:
        return list(body)


def _stop_when_dismissed(dismissal: Connection, pool: ProcessPool, companions: Companions) -> None:
    parent = multiprocessing.parent_process()
    wait([dismissal, parent.sentinel] if parent else [dismissal])
    companions.stop()
    # Once the worker serves, the handler is Granian's, which lets the requests in hand finish.
    _sigterm_handler()()
    # Granian would wait for ever for a client that has gone silent.
    time.sleep(SECONDS_TO_DRAIN)
    companions.join()
    pool.close()
    os._exit(0)


def _sigterm_handler() -> Callable[[], None]:
    handler = cast(Callable[..., None], signal.getsignal(signal.SIGTERM))
    return partial(handler, signal.SIGTERM, None)
