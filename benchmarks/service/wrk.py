"""Load from `wrk`, which costs the shared cores far less than a client in Python would."""

import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

SCRIPT = Path(__file__).with_name("requests.lua")


@dataclass(frozen=True)
class Load:
    requests: float
    seconds: float
    median_ms: float
    p99_ms: float
    errors: float

    @property
    def rate(self) -> float:
        return (self.requests - self.errors) / self.seconds


def load(url: str, lines: Sequence[str], seconds: int, clients: int, body: str = "") -> Load:
    """Each line is a path, and after a space a bearer token if there is one."""
    with NamedTemporaryFile("w") as file:
        file.write("\n".join(lines))
        file.flush()
        options = ["-t1", f"-c{clients}", f"-d{seconds}s", "--timeout=30s", f"--script={SCRIPT}"]
        arguments = [file.name, body] if body else [file.name]
        printed = subprocess.check_output(["wrk", *options, url, "--", *arguments], text=True)
    sent = Load(*map(float, printed.splitlines()[-1].split()))
    if not sent.median_ms:
        raise SystemExit(f"wrk timed no answer in {seconds} s.")
    return sent
