"""A score's rank without a scan: add up the better bands, then look inside one."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    SQLColumnExpression,
    Text,
    bindparam,
    cast,
    func,
    select,
)

from service.club.boards.board import ALL_RANKED, Board, Score, value_of
from service.club.boards.tables import BandRow, ScoreRow
from service.db.base import Integer64
from service.db.prepared import Prepared

Key = SQLColumnExpression[str]
Number = SQLColumnExpression[int]

_OTHER = ScoreRow.__table__.alias("other")


def _in_bands(board: Key, which: ColumnElement[bool]) -> ColumnElement[int]:
    # PostgreSQL would make a decimal of the sum.
    counted = cast(func.coalesce(func.sum(BandRow.scores), 0), Integer64)
    return select(counted).where(BandRow.board == board, which).scalar_subquery()


def total(board: Key) -> ColumnElement[int]:
    """The held scores too."""
    return _in_bands(board, BandRow.band >= ALL_RANKED)


def better_in_band(board: Key, band: Number, score: Number) -> ColumnElement[int]:
    better = (_OTHER.c.board == board, _OTHER.c.score >= band, _OTHER.c.score < score)
    return select(func.count()).where(*better).scalar_subquery()


def rank(board: Key, band: Number, score: Number) -> ColumnElement[int]:
    return _in_bands(board, BandRow.band < band) + better_in_band(board, band, score) + 1


_BOARD = bindparam("on_board", type_=Text)
PLACE = (
    rank(_BOARD, bindparam("in_band", type_=Integer64), bindparam("of_score", type_=Integer64)),
    _in_bands(_BOARD, BandRow.band == ALL_RANKED),
)
"""Columns for any statement: the rank that a score has or would have, and how many are ranked."""

_PLACE = Prepared(select(*PLACE))
_BANDS = Prepared(
    select(BandRow.band, BandRow.scores)
    .where(BandRow.board == _BOARD, BandRow.band < ALL_RANKED, BandRow.scores > 0)
    .order_by(BandRow.band)
)
_NEXT_BETTER = Prepared(
    select(func.max(ScoreRow.score)).where(
        ScoreRow.board == _BOARD, ScoreRow.score < bindparam("of_score")
    )
)


def asking_about(score: Score) -> dict[str, object]:
    """The values for `PLACE`."""
    return {"on_board": score.board, "in_band": score.band, "of_score": score.score}


def place_of(connection: Connection, board: Board[Any], value: int) -> tuple[int, int]:
    [(its_rank, ranked)] = _PLACE.run(connection, **asking_about(board.score(0, value)))
    return its_rank, ranked


def bands_of(connection: Connection, board: Board[Any]) -> list[tuple[int, int]]:
    """Each band that has ranked scores, the best first, with their number."""
    return [(band, scores) for band, scores in _BANDS.run(connection, on_board=board.key)]


def next_better(connection: Connection, board: Board[Any], value: int) -> int | None:
    """The nearest value that ranks above this one."""
    [(score,)] = _NEXT_BETTER.run(connection, **asking_about(board.score(0, value)))
    return None if score is None else value_of(score)


def from_the_top(scores: Sequence[int]) -> list[int]:
    """The ranks of a board's first scores."""
    return [bisect_left(scores, score) + 1 for score in scores]


def further_down(connection: Connection, rows: Sequence[Score]) -> list[int]:
    """The ranks of a later page. Only its first score can have equals on earlier pages."""
    if not rows:
        return []
    first = rows[0]
    [(first_rank, _)], [(next_rank, _)] = (
        _PLACE.run(connection, **asking_about(first._replace(score=first.score + more)))
        for more in (0, 1)
    )
    worse = [row.score for row in rows if row.score > first.score]
    return [first_rank] * (len(rows) - len(worse)) + [
        next_rank - 1 + place for place in from_the_top(worse)
    ]
