"""Time `puzzleday backup` and `restore` for 100,000 players, in processor time, start-up included.

python -m benchmarks.backup_time
"""

from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest import SkipTest

import psutil

from benchmarks.crowd import crowded_club
from harness.databases import postgresql_database, use
from harness.serving import Installation

PLAYERS = 100_000
ROUNDS = 5


def seconds_of(installation, *arguments):
    before = psutil.Process().cpu_times()
    assert installation.start(*arguments).wait() == 0, installation.log
    after = psutil.Process().cpu_times()
    spent = after.children_user + after.children_system
    return spent - before.children_user - before.children_system


def main():
    with TemporaryDirectory() as folder, crowded_club(PLAYERS) as (club, *_):
        installation, file = Installation(Path(folder)), Path(folder, "saved.db")
        with closing(club.database):
            use(installation, club.database.engine.url)
        times = [seconds_of(installation, "backup", file, "--overwrite") for _ in range(ROUNDS)]
        print(installation.log.splitlines()[0], f"{file.stat().st_size / 2**20:.0f} MB")
        print(f"backup from SQLite: median {median(times):.1f} s, slowest {max(times):.1f} s")
        seconds = seconds_of(installation, "restore", file, "--overwrite")
        print(f"restore into SQLite: {seconds:.0f} s")
        with postgresql_database() as url:
            use(installation, url)
            print(f"restore into PostgreSQL: {seconds_of(installation, 'restore', file):.0f} s")
            seconds = seconds_of(installation, "backup", file, "--overwrite")
            print(f"backup from PostgreSQL: {seconds:.0f} s")


if __name__ == "__main__":
    try:
        main()
    except SkipTest as obstacle:
        print(f"not run: {obstacle}")
