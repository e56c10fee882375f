"""How long each board takes with 100,000 players: its first page, and the viewer's own rank.

python -m benchmarks.boards
"""

import statistics
import time
from collections.abc import Callable
from functools import partial
from random import Random

from sqlalchemy import insert, literal, select

from benchmarks.crowd import crowded_club
from service.club.attempts.tables import AttemptRow
from service.club.calendar import publish
from service.club.core.club import Club
from service.club.leagues import groups, league_boards
from service.club.leagues.leagues import MOST_MEMBERS
from service.club.leagues.tables import MemberRow
from service.club.play import lineups
from service.club.progress import period_boards, puzzle_boards
from service.club.progress.period_boards import Period
from service.club.progress.tables import ResultRow
from service.club.time_attack import attack_bests
from service.club.time_attack.tables import AttackBestRow
from service.club.upkeep import rebuilding

PLAYERS = 100_000
PAGE = 20
LEAGUE_SIZES = (20, MOST_MEMBERS, 1000)
MORE_LEVELS = ("easy", "medium", "hard", "expert", "3x3", "4x4")


def report(name: str, boards: dict[str, Callable[..., object]]) -> None:
    print(f"{name}:", ", ".join(f"{each} {median_ms(boards[each]):.1f} ms" for each in boards))


def median_ms(action: Callable[[], object]) -> float:
    times = []
    for _ in range(31):
        start = time.process_time()
        action()
        times.append(time.process_time() - start)
    return statistics.median(times) * 1000


def add_attack_bests(club: Club) -> None:
    """Everybody solves at a steady pace, which is 50 seconds a grid for the middle player."""
    random, bests = Random(PLAYERS), []
    for player_id in range(1, PLAYERS + 1):
        pace_ms = min(int(random.lognormvariate(0, 0.5) * 50_000), 299_999)
        solved = 299_999 // pace_ms
        score = {"solved": solved, "time_ms": solved * pace_ms}
        bests.append(score | {"player_id": player_id, "merit": attack_bests.merit_of(**score)})
    with club.database.write() as session:
        session.execute(insert(AttackBestRow).values(set_at=club.now()), bests)
    attack_bests.recount(club)


def solve_again(club: Club, level: str, number: int) -> None:
    """Copy everybody's attempt and result from the first puzzle to that of another level."""
    publish.fill_slot(club, lineups.lineup(club).day.date, level)
    puzzle_id = lineups.lineup(club).puzzle(level).id
    with club.database.write() as session:
        for key in (AttemptRow.id, ResultRow.attempt_id):
            columns = dict(key.table.columns)
            columns |= {key.key: key + number * PLAYERS, "puzzle_id": literal(puzzle_id)}
            copies = select(*columns.values()).where(key <= PLAYERS)
            session.execute(insert(key.table).from_select(list(columns), copies))


def league_of(club: Club, size: int) -> dict[str, Callable[..., object]]:
    league_id = groups.register(club, -size, "League", None).id
    members = Random(size).sample(range(1, PLAYERS + 1), size)
    with club.database.write() as session:
        session.add_all(MemberRow(league_id=league_id, player_id=each) for each in members)
    viewing = (club, league_id, members[0])
    return {"the day's seven": partial(league_boards.day_boards, *viewing, PAGE // 2)} | {
        period: partial(league_boards.period_board, *viewing, period, PAGE // 2)
        for period in Period
    }


def main() -> None:
    with crowded_club(PLAYERS) as (club, puzzle_id, scores):
        middle = scores.index(statistics.median_low(scores)) + 1
        add_attack_bests(club)
        report(
            "The club",
            {
                "puzzle": partial(puzzle_boards.board, club, puzzle_id, middle, PAGE),
                **{each: partial(period_boards.board, club, each, middle, PAGE) for each in Period},
                "time attack": partial(attack_bests.board, club, middle, PAGE),
            },
        )
        for number, level in enumerate(MORE_LEVELS, start=1):
            solve_again(club, level, number)
        rebuilding.rebuild(club)
        for size in LEAGUE_SIZES:
            report(f"A league of {size:,}", league_of(club, size))


if __name__ == "__main__":
    main()
