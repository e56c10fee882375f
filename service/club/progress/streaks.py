"""Streaks: runs of solved days, which a missed day breaks when it is settled."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import bindparam, exists, select
from sqlalchemy.orm import Session

from service.club.boards.board import value_of
from service.club.boards.tables import ScoreRow
from service.club.calendar.days import ONE_DAY
from service.club.calendar.tables import DayRow
from service.club.progress.board_list import STREAKS
from service.club.progress.figures import Figures
from service.club.progress.tables import ResultRow

# Missing any other day breaks no streak.
BINDING = DayRow.published_at.is_not(None) & ~DayRow.excused & ~DayRow.down

_THEIR_RESULT = exists().where(ResultRow.player_id == bindparam("player_id"))
_RUNNING = select(ScoreRow.score).filter_by(board=STREAKS.key, player_id=bindparam("player_id"))
# An unsettled day is always one to settle, and those have an index.
_UNSETTLED = select(DayRow.day).where(DayRow.to_settle > 0, ~DayRow.settled, BINDING)
_SO_FAR = select(
    _RUNNING.scalar_subquery(),
    _THEIR_RESULT.where(ResultRow.streak_day == bindparam("today")),
    _THEIR_RESULT.where(ResultRow.streak_day.is_not(None)),
    exists().where(DayRow.day == bindparam("yesterday"), BINDING, ~DayRow.settled)
    & ~_THEIR_RESULT.where(ResultRow.streak_day == bindparam("yesterday")),
)


@dataclass(frozen=True)
class Streak:
    current: int
    longest: int
    days_solved: int
    solved: frozenset[date]
    """Only those from the day on that was asked for."""
    at_risk: frozenset[date]
    """The days that will break the current streak unless they are solved before they close."""


class Runs(NamedTuple):
    current: int
    longest_broken: int
    secured: int
    """The longest that does not hang on a day which is still to be caught up."""


@dataclass(frozen=True)
class StreakToday:
    current: int
    solved_today: bool
    ever_solved: bool
    hangs_on_yesterday: bool


@dataclass(frozen=True)
class BindingDays:
    """Each in order."""

    every: Sequence[date]
    settled: Sequence[date]

    @classmethod
    def since(cls, session: Session, first: date) -> "BindingDays":
        days = select(DayRow.day, DayRow.settled).where(BINDING, DayRow.day > first)
        rows = session.connection().execute(days.order_by(DayRow.day)).all()
        return cls([day for day, _ in rows], [day for day, settled in rows if settled])

    def runs(self, solved: Sequence[date]) -> Runs:
        """Of a player who solved those days, which are in order."""
        *broken, current = _runs(solved, self.settled)
        return Runs(current, max(broken, default=0), max(_runs(solved, self.every)))


def streak_of(session: Session, player_id: int, figures: Figures, since: date) -> Streak:
    """From the running streak and figures, and of the results only the latest."""
    connection = session.connection()
    current = value_of(connection.scalar(_RUNNING, {"player_id": player_id}) or 0)
    unsettled = connection.scalars(_UNSETTLED).all()
    solved = solved_between(session, player_id, min([since, *unsettled]), date.max)
    missed = (day for day in unsettled if day not in solved)
    return Streak(
        current=current,
        longest=max(current, figures.longest_broken),
        days_solved=figures.days_solved,
        solved=frozenset(day for day in solved if day >= since),
        at_risk=frozenset(day for day in missed if sum(each > day for each in solved) < current),
    )


def solved_between(session: Session, player_id: int, first: date, last: date) -> frozenset[date]:
    day = ResultRow.streak_day
    theirs = select(day).filter_by(player_id=player_id).where(day.between(first, last))
    return frozenset(filter(None, session.connection().scalars(theirs.distinct())))


def streak_today(session: Session, player_id: int | None, today: date) -> StreakToday:
    """From the running streak, so that a long history costs nothing."""
    asked = {"player_id": player_id, "today": today, "yesterday": today - ONE_DAY}
    score, solved_today, ever_solved, missed = session.connection().execute(_SO_FAR, asked).one()
    current = value_of(score or 0)
    began_earlier = current > solved_today
    return StreakToday(current, solved_today, ever_solved, missed and began_earlier)


def secured_part(current: int, lately: Sequence[date], unsettled: Collection[date]) -> int:
    """How much of a current streak comes before the first day that is still to be caught up."""
    first_gap = min((day for day in unsettled if day not in lately), default=date.max)
    return current - sum(day > first_gap for day in lately)


def _runs(solved: Sequence[date], binding: Sequence[date]) -> list[int]:
    """Their lengths. The last is the one that is still going, and may be 0."""
    runs = [0]
    for day, following in zip(solved, [*solved[1:], date.max], strict=False):
        runs[-1] += 1
        next_binding = bisect_right(binding, day)
        if next_binding < len(binding) and binding[next_binding] < following:
            runs.append(0)
    return runs
