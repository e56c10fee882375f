"""The bot's rig on either database, with the guards off that would stop a crowd of programs."""

from contextlib import contextmanager, nullcontext

from harness.databases import postgresql_database
from harness.telegram import rig as telegram

ENGINES = ("sqlite", "postgresql")


@contextmanager
def rigged(engine):
    """Migrated, with today's puzzles, and nothing started yet."""
    database = postgresql_database() if engine == "postgresql" else nullcontext()
    with database as url, rigged_at(url) as rig:
        yield rig


@contextmanager
def rigged_at(database_url):
    with telegram.rigged(database_url) as rig:
        rig.installation.configure(rate_limits=False, speed_check=False)
        yield rig
