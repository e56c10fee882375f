"""Ctrl-C or SIGTERM, at any moment, ends a command quietly, with code 0 and no process left."""

import os
import signal
import socket
from pathlib import Path

import psutil
import pytest

from harness.serving import costly_processes, eventually, family_of, is_running

WAYS = {
    "SIGTERM": lambda process: process.terminate(),
    "Ctrl-C": lambda process: os.killpg(process.pid, signal.SIGINT),
    "SIGTERM to all, as from systemd": lambda process: os.killpg(process.pid, signal.SIGTERM),
}


@pytest.fixture(params=WAYS)
def stop(request):
    return WAYS[request.param]


def assert_stops_cleanly(installation, process, stop):
    family = family_of(process) + costly_processes(process)
    stop(process)
    assert process.wait(30) == 0, installation.log
    assert not any(map(is_running, family))
    assert [line for line in installation.log.splitlines() if " INFO " not in line] == []


def test_it_stops_cleanly(installation, telegram, stop):
    serve = installation.serve()
    telegram.user("Ada").ask("/today", timeout=60)
    assert_stops_cleanly(installation, serve, stop)
    assert telegram.token not in installation.log
    assert list(installation.folder.glob("data/*-wal")) == []


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs Linux's thread ids")
def test_whichever_thread_is_given_the_signal(installation):
    """On a busy machine, Linux chooses any. It prefers the one whose id the signal is sent to."""
    installation.run("migrate")
    web = installation.start("web")
    eventually(lambda: installation.answers("/healthz"))
    assert_stops_cleanly(installation, web, lambda _: os.kill(web.threads()[-1].id, signal.SIGINT))


@pytest.mark.skipif(not hasattr(psutil.Process, "memory_maps"), reason="needs memory maps")
def test_while_it_is_still_importing(installation, stop):
    serve = installation.start()
    eventually(lambda: any("pydantic_core" in each.path for each in serve.memory_maps()))
    assert_stops_cleanly(installation, serve, stop)


@pytest.mark.parametrize(
    ("workers", "processes"),
    [(1, 1), (1, 2), (2, 2), (2, 4)],
    ids=["migrating", "the only worker", "a role", "one of two workers"],
)
def test_while_a_process_is_starting(installation, telegram, workers, processes):
    installation.configure(workers=workers)
    serve = installation.start()
    eventually(lambda: len(family_of(serve)) >= processes)
    assert_stops_cleanly(installation, serve, WAYS["Ctrl-C"])


def test_however_often_ctrl_c_is_pressed(installation, telegram):
    def hammer(serve):
        eventually(lambda: not is_running(serve) or WAYS["Ctrl-C"](serve))

    assert_stops_cleanly(installation, installation.serve(), hammer)


def test_a_silent_client_does_not_hold_it_up(installation):
    serve = installation.serve()
    with socket.create_connection(("127.0.0.1", installation.settings["port"])) as client:
        client.sendall(b"GET / HTTP/1.1\r\n")
        eventually(installation.is_ready)
        assert_stops_cleanly(installation, serve, WAYS["Ctrl-C"])
