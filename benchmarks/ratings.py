"""How well the rating tells the faster of two, and how long a big club takes to rate.

python -m benchmarks.ratings [--players 100000] [--days 30] [--database postgresql]
"""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Mapping
from datetime import UTC, timedelta
from functools import partial
from itertools import combinations
from math import log
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import event

from benchmarks.boards import PAGE, median_ms
from harness import rated_play
from harness.databases import empty_database
from service.club.core.club import Club
from service.club.progress import period_boards
from service.club.progress.period_boards import Period
from service.club.ratings import model, rounds
from service.club.wiring import HOOKS
from service.db.database import Database
from service.db.schema import migrate

CLUBS, CLUB_SIZE, TURNOUT = 20, 100, 0.5

Fields = Mapping[int, model.Field]


def by_rating(fields: Fields) -> dict[int, float]:
    marks = defaultdict(list)
    for puzzle, par in model.pars_of(fields).items():
        for player, score_ms in fields[puzzle].items():
            marks[player].append(par.mark(score_ms))
    return {player: model.rating(theirs) for player, theirs in marks.items()}


def by_field_alone(fields: Fields) -> dict[int, float]:
    """Mean log time against each field, with no regard to its strength."""
    marks = defaultdict(list)
    for field in filter(None, fields.values()):
        mean = statistics.fmean(map(log, field.values()))
        for player, score_ms in field.items():
            marks[player].append(mean - log(score_ms))
    return {player: statistics.fmean(theirs) for player, theirs in marks.items()}


def predictions(days: int) -> dict[str, float]:
    """After so many days, all play one more puzzle. A tie counts as half right."""
    right = defaultdict(list)
    for random in map(Random, range(CLUBS)):
        skills = rated_play.new_skills(random, CLUB_SIZE)
        played = (rated_play.one_day(random, skills, TURNOUT) for _ in range(days))
        fields = dict(enumerate(field for day in played for field in day.values()))
        speeds = {player: random.gauss(skill, rated_play.LUCK) for player, skill in skills.items()}
        rated = by_rating(fields)
        ways = {"rating": rated, "field alone": by_field_alone(fields), "true skill": skills}
        for pair in combinations(rated, 2):
            slower, faster = sorted(pair, key=speeds.__getitem__)
            for name, guess in ways.items():
                lead = guess[faster] - guess[slower]
                right[name].append(lead > 0 if lead else 0.5)
    return {name: statistics.fmean(each) for name, each in right.items()}


def timed_writes(database: Database) -> list[float]:
    """It grows by the length of each write from now on."""
    seconds: list[float] = []
    event.listen(database.writers, "begin", lambda _: seconds.append(time.perf_counter()))
    event.listen(
        database.writers, "commit", lambda _: seconds.append(time.perf_counter() - seconds.pop())
    )
    return seconds


def time_a_round(club: Club, players: int, days: int) -> None:
    random = Random(players)
    skills = rated_play.new_skills(random, players)
    rated_play.store_players(club, skills)
    for ago in range(days, 0, -1):
        if ago == 1:
            rounds.recount(club)
        day = club.now().date() - timedelta(ago + 1)
        rated_play.store_day(club, day, rated_play.one_day(random, skills))
    writes, began, used = timed_writes(club.database), time.perf_counter(), time.process_time()
    rounds.recount(club)
    print(
        f"{players:,} players, {days} days: {time.perf_counter() - began:.1f} s, of which",
        f"{time.process_time() - used:.1f} s on this process's CPU and",
        f"{sum(writes):.1f} s in {len(writes):,} writes: median",
        f"{statistics.median(writes) * 1000:.0f} ms, longest {max(writes) * 1000:.0f} ms",
    )
    board = partial(period_boards.board, club, Period.RATING, players // 2, PAGE)
    print(f"The first page and an own rank: {median_ms(board):.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000)
    parser.add_argument("--days", type=int, default=30)
    parser.add_argument("--database", choices=("sqlite", "postgresql"), default="sqlite")
    options = parser.parse_args()
    for days in (10, 30, rounds.DAYS):
        shares = (f"{name} {share:.1%}" for name, share in predictions(days).items())
        print(f"The faster of two, after {days} days:", ", ".join(shares))
    with TemporaryDirectory() as folder, empty_database(options.database, Path(folder)) as url:
        club = Club(Database(url), UTC, tuple(rated_play.TYPICAL_SECONDS), HOOKS)
        migrate(club.database)
        time_a_round(club, options.players, options.days)
        club.database.close()


if __name__ == "__main__":
    main()
