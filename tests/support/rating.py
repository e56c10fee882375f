"""Days that end in ratings, and the same ratings worked out from their definition."""

from collections import defaultdict
from datetime import timedelta
from math import log2

from sqlalchemy import select

from harness.club import do_chores, next_day
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.progress import period_boards, settling
from service.club.progress.period_boards import Period
from service.club.progress.tables import ResultRow
from service.club.ratings import rounds


def settle_and_rate(club):
    do_chores(settling, club), do_chores(rounds, club)


def close_today(club):
    next_day(club), next_day(club), settle_and_rate(club)


def rated(club):
    return {
        row.name: row.value for row in period_boards.board(club, Period.RATING, None, 99).entries
    }


def ratings_by_definition(club, days):
    """By player, unrounded, with the number of solves. The equations are solved outright."""
    with club.database.read() as session:
        settled = session.scalars(select(DayRow.day).where(DayRow.settled)).all()
        both = select(ResultRow, PuzzleRow.day).join(PuzzleRow).order_by(ResultRow.attempt_id)
        results = session.execute(both).all()
    fields = defaultdict(dict)
    for result, day in results:
        if result.standing == "ranked" and day in settled and day > max(settled) - timedelta(days):
            fields[result.puzzle_id].setdefault(result.player_id, result.score_ms)
    fields = [field for field in fields.values() if len(field) > 1]
    players = sorted({player for field in fields for player in field})
    equations = []
    for player in players:
        theirs = [field for field in fields if player in field]
        terms, lead = dict.fromkeys(players, 0) | {player: len(theirs) + 1}, 0
        for field in theirs:
            slowest = 8 * sorted(field.values())[(len(field) - 1) // 2]
            for rival, score in field.items():
                terms[rival] -= 1 / len(field)
                lead += log2(min(score, slowest) / min(field[player], slowest)) / len(field)
        equations.append([*terms.values(), lead])
    return {
        player: (max(100, 1500 + 400 * skill), sum(player in field for field in fields))
        for player, skill in zip(players, _solved(equations), strict=True)
    }


def _solved(rows):
    for place in range(len(rows)):
        pivot = [each / rows[place][place] for each in rows[place]]
        rows = [[a - row[place] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return [row[-1] for row in rows]
