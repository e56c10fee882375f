"""A player's ranked scores on the dailies of a level.

An index has them in order, so that the median is found without reading or sorting a result.
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, update

from service.club.progress.figures import Solve
from service.club.progress.tables import ResultRow
from service.db.base import Integer64
from service.db.prepared import Prepared, run_all

_AT_THE_LEVEL = (
    ResultRow.player_id == bindparam("player_id"),
    ResultRow.timed_level == bindparam("level"),
)
_SCORES = select(ResultRow.score_ms).where(*_AT_THE_LEVEL).correlate(None)
_OTHERS = _SCORES.where(ResultRow.puzzle_id != bindparam("but_for"))
_BEST_AND_COUNT = Prepared(
    select(
        _SCORES.with_only_columns(func.min(ResultRow.score_ms)).scalar_subquery(),
        _OTHERS.with_only_columns(func.count()).scalar_subquery(),
    )
)
_MIDDLE = Prepared(
    _OTHERS.order_by(ResultRow.score_ms)
    .limit(bindparam("limit", type_=Integer64))
    .offset(bindparam("offset", type_=Integer64))
)
_LATEST = Prepared(
    select(ResultRow.streak_day, ResultRow.score_ms)
    .where(*_AT_THE_LEVEL)
    .order_by(ResultRow.streak_day.desc(), ResultRow.puzzle_id.desc())
    .limit(bindparam("limit", type_=Integer64))
)
_MARK = Prepared(
    update(ResultRow).filter_by(attempt_id=bindparam("id")).values(timed_level=bindparam("level"))
)


class Spread(NamedTuple):
    best_ms: int
    median_ms: int


def spread(connection: Connection, player_id: int, level: str, but_for: int = 0) -> Spread | None:
    """The median leaves out the puzzle `but_for`. None if no score is left for it."""
    which = {"player_id": player_id, "level": level, "but_for": but_for}
    [(best_ms, count)] = _BEST_AND_COUNT.run(connection, **which)
    if not count:
        return None
    middle = _MIDDLE.run(connection, **which, offset=(count - 1) // 2, limit=2 - count % 2)
    return Spread(best_ms, round(sum(score for (score,) in middle) / len(middle)))


def latest(
    connection: Connection, player_id: int, level: str, limit: int
) -> tuple[tuple[date, int], ...]:
    """Each with its day, the oldest first."""
    rows = _LATEST.run(connection, player_id=player_id, level=level, limit=limit)
    return tuple((day, score_ms) for day, score_ms in reversed(rows))


def mark(connection: Connection, solves: Iterable[Solve]) -> None:
    """Put `timed_level` right, given all of some players' results."""
    taken, changes = set[tuple[int, int]](), []
    for solve in sorted(solves, key=lambda each: (each.score_ms, each.attempt_id)):
        slot, level = (solve.player_id, solve.puzzle_id), None
        if solve.is_a_ranked_daily and slot not in taken:
            taken.add(slot)
            level = solve.level
        if level != solve.timed_level:
            changes.append(_MARK.bind(connection.dialect, id=solve.attempt_id, level=level))
    run_all(connection, changes)
