"""A Redis or Valkey of the test's own."""

import shutil
import subprocess
from contextlib import contextmanager, suppress

import pytest
import redis

from harness.serving import eventually


@contextmanager
def redis_server(port):
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if not program:
        pytest.skip("needs Redis or Valkey: put redis-server or valkey-server on the PATH")

    def answers():
        with suppress(redis.ConnectionError):
            return redis.Redis.from_url(f"redis://127.0.0.1:{port}").ping()

    command = [program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            eventually(answers)
            yield
        finally:
            server.kill()
