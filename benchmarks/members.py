"""How long an admin waits to find somebody among 100,000 players.

python -m benchmarks.members [sqlite|postgresql]
"""

import statistics
import sys
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import insert, literal, select, text

from harness.databases import empty_database
from service.club.admin import member_list, roster
from service.club.core.club import Club
from service.club.membership import admission
from service.club.membership.statuses import Status
from service.club.membership.tables import AdmissionRow
from service.club.players.names import guest_name
from service.club.players.tables import PlayerRow
from service.club.wiring import HOOKS
from service.db.base import Instant
from service.db.database import Database
from service.db.schema import migrate

PLAYERS = 100_000
SEARCHES = ("9927", "访客 9927", "5000050000", "player 7", "nobody")


def fill(club: Club) -> None:
    """Every other one is a guest, and the rest are in Telegram. All are members."""
    random, now = Random(PLAYERS), club.now()
    rows = [
        {"name": guest_name(random), "telegram_id": None}
        if number % 2
        else {"name": f"Player {number}", "telegram_id": 5_000_000_000 + number}
        for number in range(1, PLAYERS + 1)
    ]
    everybody = select(PlayerRow.id, literal(now, Instant))
    with club.database.write() as session:
        session.connection().execute(insert(PlayerRow).values(joined_at=now), rows)
        session.execute(insert(AdmissionRow).from_select(["player_id", "admitted_at"], everybody))
        if not club.database.is_sqlite:
            session.execute(text("ANALYZE"))


def report(name: str, action: Callable[[], object]) -> None:
    """By the wall clock, since PostgreSQL works in another process."""
    times = []
    for _ in range(31):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    print(f"{name}: {statistics.median(times) * 1000:.1f} ms")


def main(engine: str = "sqlite") -> None:
    with (
        TemporaryDirectory() as folder,
        empty_database(engine, Path(folder)) as url,
        closing(Database(url)) as database,
    ):
        migrate(database)
        club = Club(database, UTC, ("mini",), HOOKS, members_only=True)
        fill(club)
        for typed in SEARCHES:
            found = len(roster.search(club, typed).entries)
            report(f"Search for {typed!r}, {found} found", partial(roster.search, club, typed))
        report("The same for '9927', with membership", partial(member_list.search, club, "9927"))
        for status in Status:
            report(f"First page of {status}", partial(member_list.search, club, "", status))
        report("Counting the members", partial(member_list.counts, club))
        report("Who is waiting", partial(member_list.waiting, club))
        report("The gate", partial(admission.may_enter, club, PLAYERS // 2))


if __name__ == "__main__":
    main(*sys.argv[1:])
