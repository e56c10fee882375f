"""Streaks: runs of solved days, which a missed day breaks when it is settled."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import bindparam, exists, select
from sqlalchemy.orm import Session

from service.club.boards.board import value_of
from service.club.boards.tables import ScoreRow
from service.club.calendar.days import ONE_DAY
from service.club.calendar.tables import DayRow
from service.club.progress.board_list import STREAKS
from service.club.progress.tables import ResultRow

# Missing any other day breaks no streak.
BINDING = DayRow.published_at.is_not(None) & ~DayRow.excused & ~DayRow.down

_THEIR_RESULT = exists().where(ResultRow.player_id == bindparam("player_id"))
_SO_FAR = select(
    select(ScoreRow.score)
    .filter_by(board=STREAKS.key, player_id=bindparam("player_id"))
    .scalar_subquery(),
    _THEIR_RESULT.where(ResultRow.streak_day == bindparam("today")),
    _THEIR_RESULT.where(ResultRow.streak_day.is_not(None)),
    exists().where(DayRow.day == bindparam("yesterday"), BINDING, ~DayRow.settled)
    & ~_THEIR_RESULT.where(ResultRow.streak_day == bindparam("yesterday")),
)


@dataclass(frozen=True)
class Streak:
    current: int
    longest: int
    secured: int
    """The longest run that does not hang on a day which is still to be caught up."""
    solved: frozenset[date]
    at_risk: frozenset[date]
    """The days that will break the current streak unless they are solved before they close."""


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
    unsettled: Sequence[date]

    @classmethod
    def since(cls, session: Session, first: date) -> "BindingDays":
        days = select(DayRow.day, DayRow.settled).where(BINDING, DayRow.day > first)
        rows = session.connection().execute(days.order_by(DayRow.day)).all()
        return cls(
            [day for day, _ in rows],
            [day for day, settled in rows if settled],
            [day for day, settled in rows if not settled],
        )

    def streak(self, solved: Sequence[date]) -> Streak:
        """Of a player who solved those days, which are in order."""
        runs = _runs(solved, self.settled)
        current = runs[-1]
        return Streak(
            current=current,
            longest=max(runs),
            secured=max(_runs(solved, self.every)),
            solved=frozenset(solved),
            at_risk=frozenset(
                day for day in self.unsettled if current and day > solved[-current]
            ).difference(solved),
        )


def streak_of(session: Session, player_id: int | None) -> Streak:
    days = select(ResultRow.streak_day).filter_by(player_id=player_id).distinct()
    solved = sorted(filter(None, session.scalars(days)))
    return BindingDays.since(session, min(solved, default=date.max)).streak(solved)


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
