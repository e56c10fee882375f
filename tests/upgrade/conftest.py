"""The release's club, upgraded. No other file of these tests knows a module of the service."""

import shutil
from contextlib import ExitStack, closing, nullcontext
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random

import pytest

from harness.club import do_chores, run_scheduler
from harness.databases import empty_database, postgresql_database, sqlite_url
from service.app import create_app
from service.club.admin import restoring
from service.club.core.club import Club
from service.club.time_attack import time_attack
from service.club.upkeep.rebuilding import rebuild
from service.club.wiring import HOOKS
from service.db import backups
from service.db.database import Database
from service.db.schema import migrate
from service.settings import Settings
from tests.upgrade.recorded import RECORDED, TOKENS, lay_out, unpacked


class Upgraded:
    """It goes on from the moment at which the release stopped."""

    def __init__(self, database):
        self.now = datetime.fromisoformat(RECORDED["now"])
        lineup = tuple(RECORDED["lineup"])
        self._club = Club(
            database, UTC, lineup, HOOKS, pooled_levels=(), now=lambda: self.now, random=Random(3)
        )
        settings = Settings(_env_file=None, admin_token=TOKENS["admin"], rate_limits=False)
        self.browser = create_app(self._club, settings).test_client()
        self._program = self.browser.application.test_client(use_cookies=False)

    def request(self, who, method, path, body=None):
        headers = {"Authorization": f"Bearer {TOKENS[who]}"} if TOKENS[who] else {}
        return self._program.open(f"/api/v1{path}", method=method, json=body, headers=headers)

    def call(self, who, method, path, **body):
        reply = self.request(who, method, path, body or None)
        assert reply.status_code < 300, reply.text
        return reply.json

    def get(self, who, path):
        return self.call(who, "GET", path)

    def post(self, who, path, **body):
        return self.call(who, "POST", path, **body)

    def wait(self, **duration):
        self.now += timedelta(**duration)

    def tick(self):
        """A pass of the scheduler, but for making puzzles."""
        run_scheduler(self._club, stopping=lambda: True)

    def settle_runs(self):
        do_chores(time_attack, self._club)

    def rebuild(self):
        rebuild(self._club)


def migrate_in_place(url, _):
    lay_out(url)
    with closing(Database(url)) as database:
        migrate(database)


def restore_backup(url, folder):
    file = folder / "backup.db"
    file.write_bytes(unpacked("backup.db"))
    with backups.unpacked(file) as saved, closing(Database(url)) as database:
        restoring.restore(saved, database, overwrite=False)


UPGRADES = {"migrated": migrate_in_place, "restored": restore_backup}


@pytest.fixture(scope="module")
def templates(tmp_path_factory):
    """Each kind of upgrade is done once, and each test gets a copy."""
    with ExitStack() as stack:

        @cache
        def template(engine_name, way):
            folder = tmp_path_factory.mktemp("upgrade")
            url = stack.enter_context(empty_database(engine_name, folder))
            UPGRADES[way](url, folder)
            return url

        yield template


@pytest.fixture(params=UPGRADES)
def way(request):
    return request.param


@pytest.fixture
def upgraded(templates, engine_name, way, tmp_path):
    template = templates(engine_name, way).database
    if engine_name == "sqlite":
        copy = nullcontext(sqlite_url(shutil.copy(template, tmp_path)))
    else:
        copy = postgresql_database(template)
    with copy as url, closing(Database(url)) as database:
        yield Upgraded(database)
