"""A step back of the clock, and how to take stored moments back with it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil
from typing import Any

from sqlalchemy import ColumnElement, Text, and_, case, func, or_, update
from sqlalchemy.orm import InstrumentedAttribute, Session

Moment = InstrumentedAttribute[Any]
Moves = dict[Moment, ColumnElement[bool]]


@dataclass(frozen=True)
class Step:
    by: timedelta
    wrong_since: datetime
    """What was noted before this stays where it is."""
    right_since: datetime
    right_until: datetime
    """Between these two, the clock had been put back already."""
    newest_attempt_id: int
    """Up to this one they began before the step, even if at a time between those two."""

    def concerns(self, moment: Moment, life: timedelta = timedelta(0)) -> ColumnElement[bool]:
        """For a moment that was set `life` ahead of the clock."""
        is_new = moment.between(self.right_since + life, self.right_until + life)
        return (moment > self.wrong_since + life) & ~is_new

    def move(self, session: Session, moves: Moves) -> None:
        """Moments of one table, each in the rows that meet its condition."""
        [table] = {moment.class_ for moment in moves}
        values = {
            moment: case((which, self._earlier(session, moment)), else_=moment)
            for moment, which in moves.items()
        }
        session.connection().execute(update(table).where(or_(*moves.values())).values(values))

    def move_deadline(
        self, session: Session, deadline: Moment, life: timedelta, *which: ColumnElement[bool]
    ) -> None:
        self.move(session, {deadline: and_(self.concerns(deadline, life), *which)})

    def _earlier(self, session: Session, moment: Moment) -> ColumnElement[Any]:
        seconds = ceil(self.by.total_seconds())
        if session.connection().dialect.name != "sqlite":
            return moment - func.make_interval(0, 0, 0, 0, 0, 0, seconds)
        # There it is a text, whose fraction of a second `datetime` would drop.
        whole, fraction = func.substr(moment, 1, 19), func.substr(moment, 20)
        return func.datetime(whole, f"-{seconds} seconds", type_=Text).concat(fraction)
