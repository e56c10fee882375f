"""Two ways to leave the service no room to write."""

import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import SkipTest

import psutil

from harness.serving import family_of


@contextmanager
def small_disk():
    with TemporaryDirectory() as folder:
        if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=64m", "tmpfs", folder]).returncode:
            raise SkipTest("needs the right to mount a tmpfs")
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk):
    ballast = disk / "ballast"
    with suppress(OSError), ballast.open("wb", buffering=0) as file:
        while file.write(bytes(2**20)):
            pass
    try:
        yield
    finally:
        ballast.unlink()


@contextmanager
def no_file_may_grow(serve):
    """Needs no rights. Every write to a file fails, the log's too."""

    def limit(size):
        for process in (serve, *family_of(serve)):
            process.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

    limit(0)
    try:
        yield
    finally:
        limit(psutil.RLIM_INFINITY)
