"""Simulated players, whose true speeds are known, and days of their results."""

from dataclasses import asdict
from math import exp, log

from sqlalchemy import func, insert, select

from service.club.attempts.tables import AttemptRow, Mode, State
from service.club.calendar import days
from service.club.calendar.tables import DayRow, Purpose, PuzzleRow
from service.club.players.tables import PlayerRow
from service.club.progress.standing import Standing
from service.club.progress.tables import ResultRow

TYPICAL_SECONDS = {"easy": 300, "medium": 600, "hard": 1100, "expert": 1800}
# Standard deviations of log time: between players, between puzzles, and between solves.
SKILL, PUZZLE, LUCK = 0.45, 0.2, 0.35
BATCH = 20_000


def new_skills(random, players):
    return {player_id: random.gauss(0, SKILL) for player_id in range(1, players + 1)}


def one_day(random, skills, turnout=1.0):
    """Each level's scores by player. A player solves one puzzle, and the better choose harder."""
    levels = list(TYPICAL_SECONDS)
    pars = {level: log(TYPICAL_SECONDS[level]) + random.gauss(0, PUZZLE) for level in levels}
    fields = {level: {} for level in levels}
    for player_id, skill in skills.items():
        if random.random() < turnout:
            wish = round(random.gauss(1.5 + skill / SKILL, 0.6))
            level = levels[min(max(wish, 0), len(levels) - 1)]
            fields[level][player_id] = round(1000 * exp(random.gauss(pars[level] - skill, LUCK)))
    return fields


def store_players(club, skills):
    rows = [{"id": id_, "name": f"Player {id_}", "joined_at": club.now()} for id_ in skills]
    with club.database.write() as session:
        session.connection().execute(insert(PlayerRow), rows)


def store_day(club, date, fields):
    """As a day that has been settled. Its results are on no board."""
    day = days.day_in_zone(date, club.zone)
    times = {name: value for name, value in asdict(day).items() if name != "date"}
    with club.database.write() as session:
        session.add(DayRow(day=date, levels=len(fields), settled=True, to_settle=0, **times))
        for level, field in fields.items():
            puzzle = PuzzleRow(day=date, level=level, grid=f"{date} {level}", solution="")
            puzzle.purpose, puzzle.rating, puzzle.techniques = Purpose.DAILY, 1, []
            puzzle.created_at = day.opens_at
            session.add(puzzle)
            session.flush()
            _store_field(session, day, puzzle.id, field)


def _store_field(session, day, puzzle_id, field):
    first_id = (session.scalar(select(func.max(AttemptRow.id))) or 0) + 1
    attempt = insert(AttemptRow).values(puzzle_id=puzzle_id, mode=Mode.DAILY, state=State.SOLVED)
    attempt = attempt.values(progress="", started_at=day.opens_at, touched_at=day.opens_at)
    result = insert(ResultRow).values(puzzle_id=puzzle_id, standing=Standing.RANKED, points=50)
    result = result.values(new_record=False, streak_day=day.date)
    solves = list(enumerate(field.items(), first_id))
    for start in range(0, len(solves), BATCH):
        batch, connection = solves[start : start + BATCH], session.connection()
        connection.execute(attempt, [{"id": id_, "player_id": who} for id_, (who, _) in batch])
        connection.execute(
            result,
            [
                {"attempt_id": id_, "player_id": who, "score_ms": score, "elapsed_ms": score}
                for id_, (who, score) in batch
            ],
        )
