"""Store a solve's result with all that it earns, at a cost that no history adds to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Dialect,
    Text,
    bindparam,
    cast,
    exists,
    func,
    insert,
    literal_column,
    select,
    update,
)
from sqlalchemy.orm import Session, aliased

from service.club.attempts import timing
from service.club.attempts.modes import rules_of
from service.club.attempts.scoring import points_for
from service.club.attempts.tables import AttemptRow, State
from service.club.boards import ranks, scores
from service.club.boards.board import value_of
from service.club.boards.tables import ScoreRow
from service.club.calendar.tables import DayRow
from service.club.core.club import Club
from service.club.progress import (
    achievements,
    board_list,
    recounting,
    results,
    settling,
    streaks,
    tallies,
)
from service.club.progress.achievement_list import by_code, reached
from service.club.progress.figures import Figures, Solve
from service.club.progress.results import Result
from service.club.progress.standing import Standing
from service.club.progress.tables import AchievementRow, FiguresRow, ResultRow
from service.db.driver import Bound, Rows
from service.db.prepared import Prepared, Statement, insert_into, run
from service.puzzles.catalogue import LEVELS

# A solve this near to its day's closing might commit after the settling has begun.
CLOSE_CALL = timedelta(seconds=60)


def _of_the_player(column: Any, table: Any, *which: ColumnElement[bool]) -> ColumnElement[Any]:
    theirs = table.player_id == bindparam("player_id")
    return select(column).where(theirs, *which).correlate(None).scalar_subquery()


_THIS, _TWIN = aliased(AttemptRow), aliased(AttemptRow)
# The figures cannot tell that a joined account has solved the puzzle too, so they will not do.
_SOLVED_BEFORE = exists().where(
    _THIS.id == bindparam("attempt_id"),
    (_TWIN.puzzle_id == _THIS.puzzle_id) & (_TWIN.player_id == _THIS.player_id),
    # Were it bound, SQLite would plan the query anew each time, for the index of open attempts.
    _TWIN.state == literal_column(f"'{State.SOLVED}'"),
)
_CODES = func.aggregate_strings(AchievementRow.code, " ")
SO_FAR = (
    _of_the_player(FiguresRow.version, FiguresRow),
    _of_the_player(FiguresRow.figures, FiguresRow, ~_SOLVED_BEFORE),
    _of_the_player(ScoreRow.score, ScoreRow, ScoreRow.board == board_list.STREAKS.key),
    tallies.ENTERED,
    _of_the_player(_CODES, AchievementRow, ~achievements.UNANNOUNCED),
    _of_the_player(_CODES, AchievementRow, achievements.UNANNOUNCED),
    select(func.aggregate_strings(cast(DayRow.day, Text), " "))
    .where(DayRow.to_settle > 0, streaks.BINDING)
    .correlate(None)
    .scalar_subquery(),
)
"""Columns for the query that reads an attempt, of which `SoFar.of` takes the values."""


def _store_if_unchanged(dialect: Dialect) -> Statement:
    insert = insert_into(FiguresRow, dialect)
    new = insert.excluded
    return insert.on_conflict_do_update(
        index_elements=["player_id"],
        set_={"version": new.version, "figures": new.figures},
        where=FiguresRow.version + 1 == new.version,
    ).returning(FiguresRow.version)


_STORE_FIGURES = Prepared(_store_if_unchanged, is_guard=True)
_STORE_RESULT = Prepared(
    insert(ResultRow)
    .values({column: bindparam(column.key) for column in ResultRow.__table__.columns})
    .returning(*ranks.PLACE)
)


@dataclass(frozen=True)
class SoFar:
    """What a player had earned when their answer was read."""

    version: int
    figures: Figures | None
    streak: int
    championships: str | None
    announced: frozenset[str]
    unannounced: frozenset[str]
    unsettled_days: tuple[date, ...]

    @classmethod
    def of(
        cls,
        version: int | None,
        stored: Any,
        streak: int | None,
        championships: str | None,
        *lists: str | None,
    ) -> "SoFar":
        announced, unannounced, days = ((words or "").split() for words in lists)
        return cls(
            version or 0,
            None if version and not stored else Figures(**stored or {}),
            value_of(streak or 0),
            championships,
            frozenset(announced),
            frozenset(unannounced),
            tuple(map(date.fromisoformat, days)),
        )


@dataclass(frozen=True)
class Credit:
    """Worked out with no lock held. A statement raises `Outdated` if `SoFar` no longer holds."""

    statements: list[Bound]
    result: Callable[[Sequence[Rows]], Result]
    """From the rows that the statements returned."""


def credit(club: Club, attempt: AttemptRow, so_far: SoFar, now: datetime) -> Credit | None:
    """None where the running figures will not do, and `credit_by_a_recount` must."""
    solve, figures, dialect = _solve_of(club, attempt, now), so_far.figures, club.database.dialect
    if figures is None or _is_late(club, attempt, solve):
        return None
    if solve.streak_day and not figures.reach_back_to(solve.streak_day):
        return None
    player_id, ranked = solve.player_id, solve.standing is Standing.RANKED
    new_record = solve.is_a_ranked_daily and figures.is_a_record(solve.level, solve.score_ms)
    before, days_before = figures.scores(player_id, so_far.streak), len(figures.days)
    measured = figures.add(solve)
    streak = so_far.streak + len(figures.days) - days_before
    measured["streak"] = streaks.secured_part(streak, figures.solved_days, so_far.unsettled_days)
    earned = reached(measured) - so_far.announced | so_far.unannounced
    after = figures.scores(player_id, streak) + [solve.score] * solve.is_on_its_board
    figures.tally, outdone, totals = tallies.add(figures.tally, so_far.championships, solve)
    stored = {"version": so_far.version + 1, "figures": figures.to_store()}

    def result(rows: Sequence[Rows]) -> Result:
        [(rank, others)] = rows[1]
        return results.shown(attempt, solve, new_record, (rank, others + ranked), by_code(earned))

    statements = [
        _STORE_FIGURES.bind(dialect, player_id=player_id, **stored),
        _storing(dialect, solve, new_record),
        *achievements.announcing(dialect, player_id, earned, attempt.id, now),
        *scores.gains(dialect, before + outdone, after + totals),
    ]
    return Credit(statements, result)


def credit_by_a_recount(session: Session, club: Club, attempt: AttemptRow, now: datetime) -> None:
    solve, connection = _solve_of(club, attempt, now), session.connection()
    player_id, ranked = solve.player_id, solve.is_a_ranked_daily
    new_record = ranked and results.is_a_record(session, player_id, solve.level, solve.score_ms)
    run(connection, _storing(connection.dialect, solve, new_record))
    recounting.recount(session, club, [player_id])
    waiting = update(AchievementRow).filter_by(player_id=player_id).where(achievements.UNANNOUNCED)
    connection.execute(waiting.values(attempt_id=attempt.id))
    if solve.streak_day and _is_late(club, attempt, solve):
        settling.settle_again(session, solve.streak_day)


def _is_late(club: Club, attempt: AttemptRow, solve: Solve) -> bool:
    day = attempt.puzzle.dates if solve.streak_day else None
    return day is not None and (day.settled or club.now() >= day.closes_at - CLOSE_CALL)


def _storing(dialect: Dialect, solve: Solve, new_record: bool) -> Bound:
    """It returns the result's rank, and how many others are ranked."""
    return _STORE_RESULT.bind(
        dialect,
        **solve._asdict(),
        new_record=new_record,
        unposted=solve.is_a_ranked_daily,
        **ranks.asking_about(solve.score),
    )


def _solve_of(club: Club, attempt: AttemptRow, now: datetime) -> Solve:
    puzzle, rules, score = attempt.puzzle, rules_of(attempt, now), timing.score_ms(attempt, now)
    standing = Standing.UNRANKED
    if rules.ranks:
        standing = Standing.HELD if timing.is_too_fast(club, attempt, now) else Standing.RANKED
    earns_points = standing is Standing.RANKED and rules.counts_for_streak
    return Solve(
        attempt_id=attempt.id,
        player_id=attempt.player_id,
        puzzle_id=puzzle.id,
        standing=standing,
        elapsed_ms=timing.elapsed_ms(attempt, now),
        score_ms=score,
        points=points_for(LEVELS[puzzle.level], score) if earns_points else 0,
        podium=False,
        streak_day=puzzle.day if rules.counts_for_streak else None,
        timed_level=puzzle.level if standing is Standing.RANKED and puzzle.day else None,
        hints_taken=attempt.hints_taken,
        wrong_answers=attempt.wrong_answers,
        progress=attempt.progress,
        level=puzzle.level,
        par=puzzle.par,
        techniques=puzzle.techniques,
        levels_that_day=puzzle.dates.levels if puzzle.dates else None,
    )
