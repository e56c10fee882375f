"""The real `puzzleday` command, in processes of its own."""

import os
import socket
import subprocess
import sysconfig
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path

import httpx
import psutil

# Another copy, such as one installed from a wheel, can stand in for the checkout's.
COMMAND = os.environ.get("TEST_COMMAND") or str(Path(sysconfig.get_path("scripts"), "puzzleday"))


def free_port():
    """Left in TIME_WAIT: a server may ask for it, but for a minute no other test is handed it."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        with socket.create_connection(listener.getsockname()):
            listener.accept()[0].close()
        return listener.getsockname()[1]


def eventually(condition, timeout=60):
    deadline = time.monotonic() + timeout
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return outcome


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def family_of(serve):
    """The web and its workers, and the other roles if they have processes of their own."""
    return _descendants(serve, costly=False)


def costly_processes(serve):
    return _descendants(serve, costly=True)


def _descendants(serve, costly):
    """Without the tracker that Python adds where it does not fork, which goes by itself."""
    found = []
    for child in serve.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            is_ours = is_running(child) and "resource_tracker" not in " ".join(child.cmdline())
            if is_ours and (child.nice() > serve.nice()) == costly:
                found.append(child)
    return found


def zone_at_noon():
    """So that no day ends while a test runs on the real clock."""
    return timezone(timedelta(hours=12 - datetime.now(UTC).hour))


def _variables(settings):
    return {f"PUZZLEDAY_{name.upper()}": str(value) for name, value in settings.items()}


class Installation:
    """A folder with a .env file, where an operator runs commands."""

    def __init__(self, folder):
        self.folder = folder
        self.settings = {}
        self.processes = []
        self.configure(
            data_dir=folder / "data",
            port=free_port(),
            lineup="mini,easy",
            telegram_api_url=f"http://127.0.0.1:{free_port()}",
        )

    def configure(self, **settings):
        self.settings |= settings
        lines = (f"{name}={value}\n" for name, value in _variables(self.settings).items())
        (self.folder / ".env").write_text("".join(lines))

    @property
    def url(self):
        return f"http://127.0.0.1:{self.settings['port']}"

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def run(self, *arguments):
        return subprocess.run(
            [COMMAND, *arguments], cwd=self.folder, capture_output=True, text=True, timeout=60
        )

    def start(self, role="serve", *arguments, **its_own_settings):
        with (self.folder / "log").open("a") as log:
            process = psutil.Popen(
                [COMMAND, role, *arguments],
                cwd=self.folder,
                env=os.environ | _variables(its_own_settings),
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.processes.append(process)
        return process

    def serve(self):
        process = self.start()
        eventually(lambda: self.is_ready() or not is_running(process))
        assert is_running(process), self.log
        return process

    def is_ready(self):
        return self.answers("/readyz")

    def answers(self, path):
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}{path}", verify=False).is_success
        return False

    def clean_up(self):
        for process in filter(is_running, self.processes):
            # Parents first, or they would start their children again.
            for each in (process, *process.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            process.wait()
