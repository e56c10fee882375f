"""How every contest ends, be it a day, a duel, a run or a championship.

It has a deadline, and one step that settles it. The scheduler takes that step once the answers that
were sent before the deadline have been handled. An answer that turns up later still, or a ruling
on a day's result, has the same step taken again. Looking at a contest never settles it.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TypeVar

from sqlalchemy import ColumnElement, Select, SQLColumnExpression, exists, false, select
from sqlalchemy.orm import InstrumentedAttribute

from service.club.core.chores import Chore, on_its_own
from service.club.core.club import Club
from service.club.messaging import inbox
from service.club.messaging.tables import UpdateRow

# One update that is stuck, or a bot that has been switched off, must not hold everybody up.
LONGEST_WAIT = timedelta(minutes=10)

K = TypeVar("K")


def has_passed(deadline: SQLColumnExpression[datetime], now: datetime) -> ColumnElement[bool]:
    """Whether the time is up, and nothing that was sent before then is still in the inbox."""
    in_time = exists().where(
        inbox.WAITING, UpdateRow.sent_at < deadline, UpdateRow.received_at > now - LONGEST_WAIT
    )
    return (deadline <= now) & ~in_time


def ending(
    club: Club,
    key: InstrumentedAttribute[K],
    *,
    unsettled: ColumnElement[bool],
    deadline: SQLColumnExpression[datetime],
    settle: Callable[[Club, K], None],
    over_early: SQLColumnExpression[bool] | None = None,
) -> Chore:
    """Settle the contests of one table, the earliest first. `settle` may run twice."""
    is_over = has_passed(deadline, club.now()) | (false() if over_early is None else over_early)
    return for_each(select(key).where(unsettled, is_over).order_by(deadline), settle)


def for_each(due: Select[K], step: Callable[[Club, K], None]) -> Chore:
    """Take a step for each contest that is due. One that fails holds up no other."""

    def take_steps(club: Club) -> None:
        with club.database.read() as session:
            contests = session.scalars(due).all()
        for contest in contests:
            with on_its_own():
                step(club, contest)

    return Chore(due, take_steps)
