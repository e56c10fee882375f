"""A PostgreSQL server of our own, which may be crashed."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import SkipTest

from sqlalchemy import URL, NullPool, create_engine

from harness.serving import free_port

# It refuses to run as root.
OWNER = "postgres" if os.geteuid() == 0 else None


class Cluster:
    def __init__(self, folder):
        self.folder, self.programs = _hand_over(folder), _programs()
        self.url = URL.create(
            "postgresql+psycopg", "postgres", None, "127.0.0.1", free_port(), "postgres"
        )
        self._run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def start(self):
        options = f"-h {self.url.host} -p {self.url.port} -k {self.folder}"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self, mode):
        """The mode `immediate` is a crash: the next start replays the write-ahead log."""
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", f"--mode={mode}")

    def database_in(self, folder):
        """The write-ahead log stays behind: without room for that, the server itself stops."""
        engine = create_engine(self.url, isolation_level="AUTOCOMMIT", poolclass=NullPool)
        with engine.connect() as admin:
            admin.exec_driver_sql(f"CREATE TABLESPACE small LOCATION '{_hand_over(folder)}'")
            admin.exec_driver_sql("CREATE DATABASE puzzleday TABLESPACE small")
        return self.url.set(database="puzzleday")

    def _run(self, program, *arguments):
        command = [self.programs / program, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, user=OWNER, check=True, stdout=subprocess.DEVNULL)


def _hand_over(folder):
    if OWNER:
        shutil.chown(folder, OWNER)
    return folder


def _programs():
    initdb = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    if not initdb:
        raise SkipTest("needs PostgreSQL's initdb and pg_ctl")
    return Path(initdb).resolve().parent


@contextmanager
def own_cluster():
    with TemporaryDirectory() as folder:
        cluster = Cluster(Path(folder))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop("immediate")
