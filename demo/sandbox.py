"""A throwaway installation whose Telegram is the stand-in."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn
from unittest.mock import patch

import click
import httpx

from demo.botapi import BotApi
from service.settings import PREFIX, Settings

ROUTINE_LOG_LINE = re.compile(r"\S+ \S+ INFO ")
SECONDS_TO_START = 120


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class Sandbox:
    def __init__(self, folder: Path, telegram: BotApi, language: str) -> None:
        self.user = telegram.user("Tester", language_code=language)
        self.downloads = folder / "downloads"
        self._folder, self._log, self._telegram = folder, folder / "log", telegram
        self._log_lines_seen = self._refusals_seen = 0
        self._process: subprocess.Popen[bytes] | None = None
        variables = {
            "DATA_DIR": folder / "data",
            "PORT": free_port(),
            "TELEGRAM_API_URL": telegram.url,
            "TELEGRAM_TOKEN": telegram.token,
            "ADMIN_TELEGRAM_IDS": self.user.id,
        }
        lines = (f"{PREFIX}{name}={value}\n" for name, value in variables.items())
        (folder / ".env").write_text("".join(lines))
        self.settings = Settings(_env_file=folder / ".env")

    def start(self) -> None:
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "service.cli", "serve"],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def wait_until_ready(self) -> None:
        """Until the site answers and the bot is listening."""
        assert self._process, "it is started first"
        deadline = time.monotonic() + SECONDS_TO_START
        while not self._is_ready():
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise click.ClickException(f"puzzleday did not start:\n{self._log.read_text()}")
            time.sleep(0.05)

    def new_problems(self) -> list[str]:
        """What has gone wrong since the last look, in the log or in the bot's requests."""
        lines = self._log.read_text().split("\n")[self._log_lines_seen : -1]
        refusals = self._telegram.refusals[self._refusals_seen :]
        self._log_lines_seen += len(lines)
        self._refusals_seen += len(refusals)
        return [
            *(f"Telegram refused {call.method}: {call.error}" for call in refusals),
            *(line for line in lines if not ROUTINE_LOG_LINE.match(line)),
        ]

    def close(self) -> None:
        if self._process:
            # Nothing is kept, so there is no work to finish first.
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def abandon(self) -> NoReturn:
        """End this process from a signal's handler, whatever it was doing: it takes no lock."""
        if self._process:
            with suppress(ProcessLookupError, ChildProcessError):
                os.killpg(self._process.pid, signal.SIGKILL)
                os.waitpid(self._process.pid, 0)
        shutil.rmtree(self._folder, ignore_errors=True)
        os._exit(0)

    def _is_ready(self) -> bool:
        if any(call.method == "getUpdates" for call in self._telegram.calls):
            with suppress(httpx.TransportError):
                return httpx.get(f"{self.settings.site}/readyz").is_success
        return False


@contextmanager
def open_sandbox(language: str) -> Iterator[Sandbox]:
    """A real club's settings stay out: its variables are hidden, and the .env is a new one."""
    kept = {name: text for name, text in os.environ.items() if not name.upper().startswith(PREFIX)}
    no_proxy = dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1,localhost")
    with (
        patch.dict(os.environ, kept | no_proxy, clear=True),
        TemporaryDirectory(prefix="puzzleday-") as folder,
        BotApi() as telegram,
        closing(Sandbox(Path(folder), telegram, language)) as sandbox,
    ):
        yield sandbox
