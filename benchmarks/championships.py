"""How long a championship takes with 100,000 players over 30 days, beside a board of points.

python -m benchmarks.championships [PLAYERS]
"""

import statistics
import sys
import time
from datetime import timedelta
from functools import partial

from sqlalchemy import func, insert, literal, select, update

from benchmarks.boards import PAGE, median_ms, report
from benchmarks.crowd import crowded_club
from harness.club import solution
from service.club.attempts.tables import AttemptRow
from service.club.calendar import days, publish
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.championships import championships, counting, organising, standings
from service.club.championships.championships import ADMINS, seen_by
from service.club.championships.drafts import Draft
from service.club.core.club import Club
from service.club.play import answers, attempts, lineups
from service.club.progress import period_boards
from service.club.progress.period_boards import Period
from service.club.progress.tables import ResultRow

DAYS, BEST_DAYS, SOLVES = 30, 20, 100


def add_earlier_days(club: Club, players: int) -> None:
    """On each, everybody scores between half and one and a half times what they did today."""
    today = days.today(club).date
    for ago in range(1, DAYS):
        day = days.day_in_zone(today - ago * days.ONE_DAY, club.zone)
        times = {name: getattr(day, name) for name in ("opens_at", "ends_at", "closes_at")}
        with club.database.write() as session:
            session.add(DayRow(day=day.date, levels=1, settled=True, to_settle=0, **times))
        publish.fill_slot(club, day.date, "mini")
        percent = 50 + (ResultRow.player_id * (7919 + ago * 31) + ago) % 101
        with club.database.write() as session:
            puzzle_id = session.scalar(select(PuzzleRow.id).filter_by(day=day.date))
            scored = {
                "streak_day": literal(day.date),
                "score_ms": ResultRow.score_ms * percent // 100,
            }
            for key, changes in ((AttemptRow.id, {}), (ResultRow.attempt_id, scored)):
                columns = dict(key.table.columns) | changes
                columns |= {key.key: key + ago * players, "puzzle_id": literal(puzzle_id)}
                copies = select(*columns.values()).where(key <= players)
                session.execute(insert(key.table).from_select(list(columns), copies))


def make_late(club: Club, levels: list[str]) -> int:
    today, began = days.today(club).date, time.perf_counter()
    draft = Draft("Cup", today - (DAYS - 1) * days.ONE_DAY, today, levels, BEST_DAYS)
    made, passes = organising.create(club, draft, "benchmark"), 1
    while championships.championship(club, made, ADMINS).is_counting:
        counting.count(club, made)
        passes += 1
    its_days = ResultRow.streak_day >= draft.first_day
    with club.database.read() as session:
        results = session.scalar(select(func.count()).where(its_days))
    print(f"Taking in {results:,} results: {time.perf_counter() - began:.0f} s, {passes} passes")
    return made


def solve_ms(club: Club, player_ids: range) -> float:
    """The processor time of a right answer at today's easy."""
    puzzle_id, times = lineups.lineup(club).puzzle("easy").id, []
    answer = solution(club, puzzle_id)
    for player_id in player_ids:
        attempt = attempts.start(club, player_id, puzzle_id).attempt
        with club.database.write() as session:
            earlier = club.now() - timedelta(minutes=5)
            session.execute(update(AttemptRow).filter_by(id=attempt.id).values(started_at=earlier))
        start = time.process_time()
        result = answers.submit(club, player_id, attempt.id, answer).attempt.result
        times.append(time.process_time() - start)
        assert result.rank
    return statistics.median(times) * 1000


def main(players: int = 100_000) -> None:
    with crowded_club(players) as (club, _, scores):
        middle = scores.index(statistics.median_low(scores)) + 1
        publish.fill_slot(club, days.today(club).date, "easy")
        add_earlier_days(club, players)
        without = solve_ms(club, range(1, SOLVES + 1))
        made = make_late(club, ["mini", "easy"])
        within = solve_ms(club, range(SOLVES + 1, 2 * SOLVES + 1))
        board = partial(standings.standings, club, made, seen_by(middle), middle, PAGE)
        found = board()
        print(f"The viewer is number {found.me.rank:,} of {found.total:,}")
        report(
            "The first page and own rank",
            {
                "championship": board,
                "the month's points": partial(
                    period_boards.board, club, Period.MONTH, middle, PAGE
                ),
            },
        )
        advice = median_ms(partial(standings.prospects, club, found.championship, middle))
        print(f"The viewer's days, and what it takes to move up: {advice:.1f} ms")
        organising.cancel(club, made, "benchmark", "measured")
        after = solve_ms(club, range(2 * SOLVES + 1, 3 * SOLVES + 1))
        print(f"A solve: {without:.2f} ms before it, {within:.2f} ms in it, {after:.2f} ms after")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
