"""Have the release of format 1 write the fixtures in this folder.

It runs only in a checkout of 366cf4c, whose modules it imports, and needs `pg_dump`:

    cd THAT-CHECKOUT
    PYTHONPATH=. TEST_POSTGRESQL_URL=postgresql://... python THIS-FOLDER/make.py

Never change a fixture to make a test pass: they stand for the data of a club that is running.
"""

# isort: skip_file
import gzip
import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import service
from service.db import backups
from service.db.database import Database
from service.db.schema import migrate
from tests.support.databases import postgresql_database, sqlite_url
from tests.support.furnishing import all_rows

import recording
import story
from stage import LINEUP, Stage

RELEASE = "366cf4c"
HERE = Path(__file__).parent


def main():
    checkout = Path(service.__file__).parent
    if not output_of("git", "-C", checkout, "rev-parse", "HEAD").startswith(RELEASE):
        raise SystemExit(f"{checkout} is not of {RELEASE}.")
    with TemporaryDirectory() as folder:
        on_sqlite = write_club(sqlite_url(Path(folder, "club.db")), keep_sqlite_and_backup)
    with postgresql_database() as url:
        on_postgresql = write_club(url, keep_dump)
    assert on_sqlite == on_postgresql, "The engines answered differently."
    keep("recorded.json", json.dumps(on_sqlite, ensure_ascii=False, indent=1).encode())


def write_club(url, keep_files):
    # Seeded secrets, so that the same tokens and links fit both engines' clubs.
    with closing(Database(url)) as database, patch("secrets.token_bytes", Random(2).randbytes):
        migrate(database)
        stage = Stage(database)
        story.tell(stage)
        empty = [table for table, rows in all_rows(database).items() if not rows]
        assert not empty, f"Nothing was written to {empty}."
        keep_files(database, url)  # Before the recording, since some reads write.
        callers = stage.cast | {"admin": stage.admin, "stranger": stage.stranger}
        return {
            "now": stage.clock().isoformat(),
            "lineup": LINEUP,
            "tokens": {who: caller.token for who, caller in callers.items()},
            "notes": stage.notes,
            "answers": recording.record(stage),
        }


def keep_sqlite_and_backup(database, url):
    vacuumed, backup = (Path(url.database).with_name(name) for name in ("vacuumed", "backup"))
    with closing(sqlite3.connect(url.database)) as connection:
        connection.execute("VACUUM INTO ?", [str(vacuumed)])
    keep("sqlite.db", vacuumed.read_bytes())
    backups.save(database, backup)
    keep("backup.db", backup.read_bytes())


def keep_dump(_, url):
    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    dump = output_of("pg_dump", "--inserts", "--no-owner", "--no-privileges", address)
    # Without comments, and without the commands that only psql knows.
    lines = [line for line in dump.splitlines() if line and not line.startswith(("--", "\\"))]
    keep("postgresql.sql", "\n".join(lines).encode())


def keep(name, content):
    (HERE / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


if __name__ == "__main__":
    main()
