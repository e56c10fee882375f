"""The organiser's own puzzles wait in a line for each level, and go before generated ones."""

from collections.abc import Collection, Sequence
from datetime import date, datetime, timedelta

from sqlalchemy import ColumnElement, Select, delete, exists, false, insert, select, update
from sqlalchemy.orm import Session

from service.club.calendar.days import days_to_plan
from service.club.calendar.tables import DayRow, OwnPuzzleRow, Purpose, PuzzleRow
from service.club.calendar.week_plan import levels_due
from service.club.core.club import Club
from service.db.database import lock_table

# A change any nearer to a day's opening might commit after somebody has started its puzzle.
LAST_CALL = timedelta(seconds=10)

IS_OWN = exists().where(OwnPuzzleRow.puzzle_id == PuzzleRow.id)


def lock(session: Session) -> None:
    """Whoever changes which puzzle a coming day has calls this first."""
    lock_table(session, OwnPuzzleRow)


def add(session: Session, puzzle_ids: Sequence[int], pinned: bool = False) -> None:
    """At the end of their lines."""
    if puzzle_ids:
        rows = [{"puzzle_id": each, "place": each, "pinned": pinned} for each in puzzle_ids]
        session.connection().execute(insert(OwnPuzzleRow), rows)


def waiting(now: datetime) -> Select[int]:
    """The ids of all that are not out yet, in their order."""
    coming = select(DayRow.day).where(DayRow.opens_at > now + LAST_CALL)
    return (
        select(PuzzleRow.id)
        .join_from(OwnPuzzleRow, PuzzleRow)
        .where(PuzzleRow.day.is_(None) | PuzzleRow.day.in_(coming), PuzzleRow.retired_at.is_(None))
        .order_by(OwnPuzzleRow.place)
    )


def line_of(level: str, now: datetime) -> Select[int]:
    """Those of a level that take their turn: not those that were given for one day."""
    return waiting(now).where(PuzzleRow.level == level, OwnPuzzleRow.pinned == false())


def arrange(session: Session, club: Club, levels: Collection[str]) -> None:
    """Give the planned days to the first in line. The scheduler fills any that are left empty."""
    lock(session)
    now, planned = club.now(), days_to_plan(session, club)
    coming = select(DayRow).where(DayRow.opens_at > now + LAST_CALL, DayRow.day.in_(planned))
    days = session.scalars(coming.order_by(DayRow.day)).all()
    for level in levels:
        offering = [row.day for row in days if level in levels_due(club, row)]
        _arrange(session, level, offering, now)


def _arrange(session: Session, level: str, days: Sequence[date], now: datetime) -> None:
    taken = pinned_days(session, level, now)
    free = [day for day in days if day not in taken]
    line = line_of(level, now)
    due = dict(zip(session.scalars(line.limit(len(free))), free, strict=False))
    dated = line.add_columns(PuzzleRow.day).where(PuzzleRow.day.is_not(None))
    given = {row.id: row.day for row in session.execute(dated)}
    if given == due:
        return
    set_back(session, PuzzleRow.id.in_(given))
    generated = delete(PuzzleRow).filter_by(level=level, retired_at=None)
    session.execute(generated.where(PuzzleRow.day.in_(due.values())))
    for puzzle_id, day in due.items():
        its_row = update(PuzzleRow).filter_by(id=puzzle_id)
        session.execute(its_row.values(day=day, purpose=Purpose.DAILY))


def pinned_days(session: Session, level: str, now: datetime) -> set[date | None]:
    pinned = waiting(now).where(PuzzleRow.level == level, OwnPuzzleRow.pinned)
    return set(session.scalars(pinned.with_only_columns(PuzzleRow.day)))


def set_back(session: Session, *which: ColumnElement[bool]) -> None:
    """The own puzzles among these lose their days, and wait for others."""
    own = update(PuzzleRow).where(*which, IS_OWN, PuzzleRow.retired_at.is_(None))
    undated = own.values(day=None, purpose=Purpose.WAITING).returning(PuzzleRow.id)
    if puzzle_ids := session.scalars(undated).all():
        theirs = update(OwnPuzzleRow).where(OwnPuzzleRow.puzzle_id.in_(puzzle_ids))
        session.execute(theirs.values(pinned=False))
