"""Give players a long past, far faster than they could have played it."""

from dataclasses import asdict

from sqlalchemy import func, insert, select, true, update

from service.club.attempts.tables import AttemptRow, Mode, State
from service.club.boards import scores
from service.club.boards.tables import ScoreRow
from service.club.calendar import days
from service.club.calendar.tables import DayRow, Purpose, PuzzleRow
from service.club.players.tables import PlayerRow
from service.club.progress import recounting
from service.club.progress.standing import Standing
from service.club.progress.tables import AchievementRow, FiguresRow, ResultRow


def give_history(club, player_ids, length, levels):
    """Each of a range of players gets a ranked solve of each level on each day before today."""
    first, today = player_ids[0], days.today(club).date
    past = [days.day_in_zone(today - ago * days.ONE_DAY, club.zone) for ago in range(length, 0, -1)]
    with club.database.write() as session:
        attempt_ids = _play(session, first, past, levels)
        recounting.recount(session, club, [first])
        announced = update(AchievementRow).filter_by(player_id=first)
        session.execute(announced.values(attempt_id=attempt_ids[-1]))
        if len(player_ids) > 1:
            _copy(session, player_ids, len(attempt_ids))
    with club.database.write() as session:
        scores.recount(session)


def _play(session, player_id, past, levels):
    def store(table, rows):
        statement = insert(table).returning(table.id, sort_by_parameter_order=True)
        return session.scalars(statement, rows).all()

    def day_row(day):
        closed = day is not past[-1]
        state = {"settled": closed, "to_settle": int(not closed), "levels": len(levels)}
        return asdict(day) | state | {"day": day.date, "published_at": day.opens_at}

    session.execute(insert(DayRow), [day_row(day) for day in past])
    slots = [(day, level) for day in past for level in levels]
    puzzle = {"purpose": Purpose.DAILY, "solution": "", "rating": 1, "techniques": []}
    puzzle_ids = store(
        PuzzleRow,
        [
            puzzle
            | {"day": day.date, "level": level, "grid": f"{day.date} {level}"}
            | {"created_at": day.opens_at}
            for day, level in slots
        ],
    )
    solves = [
        ({"player_id": player_id, "puzzle_id": id_}, day)
        for id_, (day, _) in zip(puzzle_ids, slots, strict=True)
    ]
    attempt = {"mode": Mode.DAILY, "state": State.SOLVED, "progress": ""}
    moments = ("started_at", "touched_at", "finished_at")
    attempt_ids = store(
        AttemptRow,
        [solve | attempt | dict.fromkeys(moments, day.opens_at) for solve, day in solves],
    )
    result = {"standing": Standing.RANKED, "new_record": False, "points": 50}
    result |= {"elapsed_ms": 400_000, "score_ms": 400_000}
    session.execute(
        insert(ResultRow),
        [
            solve | result | {"attempt_id": id_, "streak_day": day.date, "timed_level": level}
            for id_, (solve, day), (_, level) in zip(attempt_ids, solves, slots, strict=True)
        ],
    )
    return attempt_ids


def _copy(session, player_ids, solves):
    """The first player's rows, for each of the others. Their attempts' ids follow on."""
    first = player_ids[0]
    shift = (PlayerRow.id - first) * solves
    is_points = ScoreRow.entry < 0
    for table, changes, which in (
        (AttemptRow, {"id": AttemptRow.id + shift}, true()),
        (ResultRow, {"attempt_id": ResultRow.attempt_id + shift}, true()),
        (ScoreRow, {"entry": ScoreRow.entry + shift}, ~is_points),
        (ScoreRow, {"entry": -PlayerRow.id}, is_points),
        (FiguresRow, {}, true()),
        (AchievementRow, {"attempt_id": AchievementRow.attempt_id + shift}, true()),
    ):
        columns = dict(table.__table__.columns) | changes | {"player_id": PlayerRow.id}
        copies = (
            select(*(column.label(name) for name, column in columns.items()))
            .join_from(PlayerRow, table, table.player_id == first)
            .where(PlayerRow.id.between(first + 1, player_ids[-1]), which)
        )
        session.execute(insert(table).from_select(list(columns), copies))
    if session.bind.dialect.name == "postgresql":
        session.execute(select(func.setval("attempts_id_seq", func.max(AttemptRow.id))))
