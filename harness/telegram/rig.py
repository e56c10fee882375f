"""An installation, the test server with its flood limits on, and a crowd for both."""

import math
import os
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep
from zoneinfo import ZoneInfo

import httpx
from sqlalchemy import insert, select

from demo.botapi import BotApi, User
from harness.club import Member, count, open_today, solution, with_mistake
from harness.databases import sqlite_url
from harness.serving import Installation, eventually
from service.club.calendar import days
from service.club.core.club import Club
from service.club.messaging.tables import ChatRow, DeliveryRow, Fate, ScheduleRow, Topic, UpdateRow
from service.club.players.tables import PlayerRow
from service.club.wiring import HOOKS
from service.db.database import Database
from service.db.schema import migrate

LINEUP = ("mini", "easy")
STUCK_SECONDS = 60


@dataclass(frozen=True)
class Solver:
    user: User
    solution: str
    mistake: str


@dataclass(frozen=True)
class Rig:
    installation: Installation
    telegram: BotApi
    club: Club

    def subscribers(self, number):
        """People whose daily is due."""
        users = self._acquaintances(number)
        self.subscribe([user.id for user in users])
        return users

    def subscribe(self, chat_ids):
        today = days.today(self.club)
        player = {"name": "Player", "joined_at": today.opens_at}
        schedule = {"topic": Topic.DAILY, "local_time": time(0)}
        schedule |= {"next_day": today.date, "next_due_at": today.opens_at}
        with self.club.database.write() as session:
            session.execute(insert(PlayerRow), [player | {"telegram_id": id_} for id_ in chat_ids])
            session.execute(insert(ChatRow), [{"id": id_} for id_ in chat_ids])
            session.execute(insert(ScheduleRow), [schedule | {"chat_id": id_} for id_ in chat_ids])

    def solvers(self, number):
        """People who started the easy ten minutes ago."""
        earlier = replace(self.club, now=lambda: self.club.now() - timedelta(minutes=10))
        users = self._acquaintances(number)
        *_, attempt = (Member(earlier, user.name, user.id).start("easy") for user in users)
        solved = solution(self.club, attempt.puzzle.id)
        return [Solver(user, solved, with_mistake(solved, attempt.grid)) for user in users]

    def _acquaintances(self, number):
        users = [self.telegram.user("Player") for _ in range(number)]
        for user in users:
            user.send("/start")
        self.drop_updates()
        return users

    def drop_updates(self):
        """What people have done so far, the bot will not be told."""
        url = f"{self.telegram.url}/bot{self.telegram.token}/deleteWebhook"
        httpx.post(url, data={"drop_pending_updates": "true"}, trust_env=False).raise_for_status()

    def start(self, role):
        return self.installation.start(role)

    def deliveries(self, fate):
        return count(self.club, DeliveryRow, DeliveryRow.fate == fate)

    def has_any(self, *conditions):
        with self.club.database.read() as session:
            return session.scalar(select(select(1).where(*conditions).exists()))

    def wait_until_delivered(self):
        eventually(lambda: not self.has_any(ScheduleRow.next_due_at <= self.club.now()))
        wait_while_shrinking(lambda: self.deliveries(Fate.WAITING))

    def wait_until_handled(self):
        self.telegram.settle(timeout=STUCK_SECONDS)
        wait_while_shrinking(lambda: count(self.club, UpdateRow, ~UpdateRow.handled))


def wait_while_shrinking(backlog):
    """A slow machine gets its time. What is left of a backlog that is stuck counts as lost."""
    least, since = math.inf, monotonic()
    while (left := backlog()) and monotonic() - since < STUCK_SECONDS:
        if left < least:
            least, since = left, monotonic()
        sleep(0.25)


@contextmanager
def rigged(database_url=None):
    with TemporaryDirectory() as scratch, BotApi(flood_limits=True) as telegram:
        url = database_url or sqlite_url(Path(scratch, "puzzleday.db"))
        # Where it is noon, no day ends during a run.
        zone = ZoneInfo(f"Etc/GMT{datetime.now(UTC).hour - 12:+}")
        installation = Installation(Path(scratch))
        installation.configure(
            database_url=url.render_as_string(hide_password=False),
            timezone=zone,
            lineup=",".join(LINEUP),
            telegram_token=telegram.token,
            telegram_api_url=telegram.url,
        )
        with closing(Database(url)) as database:
            migrate(database)
            club = Club(database, zone, LINEUP, HOOKS)
            open_today(club)
            try:
                yield Rig(installation, telegram, club)
            finally:
                installation.clean_up()


def forget_real_settings():
    """The environment beats a .env file, and may hold a developer's own token."""
    for name in [name for name in os.environ if name.upper().startswith("PUZZLEDAY_")]:
        del os.environ[name]
    os.environ["NO_PROXY"] = "127.0.0.1,localhost"
