"""The days that have closed, whose puzzles are open to everyone."""

from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import Select, exists, func, select
from sqlalchemy.orm import Session

from service.club.attempts.tables import AttemptRow
from service.club.calendar.days import Day, month_of, opened_day
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.play.lineups import Lineup, find_lineup
from service.club.progress.standing import Standing
from service.club.progress.tables import ResultRow
from service.text.phrases import Phrase


@dataclass(frozen=True)
class DayTally:
    date: date
    puzzles: int
    solved: int


@dataclass(frozen=True)
class Month:
    first: date
    days: tuple[DayTally, ...]
    earlier: date | None
    later: date | None
    """The nearest days of the archive outside this month."""


@dataclass(frozen=True)
class ArchivedDay:
    lineup: Lineup
    earlier: date | None
    later: date | None


def month(club: Club, within: date | None, player_id: int | None) -> Month | None:
    """The month of a date, or else the latest, which is None until a day has closed."""
    now = club.now()
    with club.database.read() as session:
        within = within or session.scalar(_one_archived(now).order_by(DayRow.day.desc()))
        if within is None:
            return None
        first, last = month_of(within)
        days = _tallies(session, first, last, now, player_id)
        if not days:
            raise NotFound(Phrase("The archive has no days in that month."))
        return Month(first, days, *_neighbours(session, first, last, now))


def day(club: Club, when: date, player_id: int | None) -> ArchivedDay:
    now = club.now()
    with club.database.read() as session:
        lineup = find_lineup(session, closed_day(session, club, when), now, player_id)
        return ArchivedDay(lineup, *_neighbours(session, when, when, now))


def closed_day(session: Session, club: Club, when: date) -> Day:
    found = opened_day(session, club, when)
    if club.now() < found.closes_at:
        raise NotFound(Phrase("{date} has not closed, so it is not in the archive yet.", date=when))
    return found


def _tallies(
    session: Session, first: date, last: date, now: datetime, player_id: int | None
) -> tuple[DayTally, ...]:
    # Counting levels lets the solve of a replaced puzzle stand for its slot, and only once.
    levels = func.count(PuzzleRow.level.distinct())
    mine = (AttemptRow.puzzle_id == PuzzleRow.id) & (AttemptRow.player_id == (player_id or 0))
    tallies = (
        select(DayRow.day, levels, levels.filter(ResultRow.standing != Standing.VOID))
        .join(PuzzleRow, PuzzleRow.day == DayRow.day)
        .outerjoin(AttemptRow, mine)
        .outerjoin(ResultRow, ResultRow.attempt_id == AttemptRow.id)
        .where(DayRow.day.between(first, last), DayRow.closes_at <= now)
        .group_by(DayRow.day)
        .order_by(DayRow.day)
    )
    return tuple(DayTally(*row) for row in session.execute(tallies))


def _one_archived(now: datetime) -> Select[date]:
    """For the caller to order. For a `max`, PostgreSQL would go through every day."""
    has_puzzles = exists().where(PuzzleRow.day == DayRow.day)
    return select(DayRow.day).where(DayRow.closes_at <= now, has_puzzles).limit(1)


def _neighbours(
    session: Session, first: date, last: date, now: datetime
) -> tuple[date | None, date | None]:
    return (
        session.scalar(_one_archived(now).where(DayRow.day < first).order_by(DayRow.day.desc())),
        session.scalar(_one_archived(now).where(DayRow.day > last).order_by(DayRow.day)),
    )
