"""The days and their puzzles as an admin sees them."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from service.club.admin.roster import Identified
from service.club.attempts.tables import AttemptRow, PreviewRow, State
from service.club.boards import ranks
from service.club.calendar.puzzles import find_daily, is_live, puzzles_of, replacement_of
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.core.club import Club
from service.club.play import previews
from service.club.players.naming import Person
from service.club.players.tables import PlayerRow
from service.club.progress import board_list
from service.club.progress.tables import ResultRow

NAMED_PLAYERS = 20


class Phase(StrEnum):
    COMING = "coming"
    OPEN = "open"
    CLOSED = "closed"


@dataclass(frozen=True)
class Planned:
    id: int
    date: date
    level: str
    rating: float
    techniques: tuple[str, ...]
    par: int | None
    ranked: int


@dataclass(frozen=True)
class PlannedDay:
    date: date
    phase: Phase
    excused: bool
    puzzles: tuple[Planned, ...]


@dataclass(frozen=True)
class Starter(Identified):
    id: int
    state: State


@dataclass(frozen=True)
class Inspection:
    """A daily, and whom regenerating it would affect."""

    puzzle: Planned
    phase: Phase
    replacement_id: int | None
    started: int
    solved: int
    starters: tuple[Starter, ...]
    """Some of those who have started, the newest players first."""
    previewed: int
    grid: str | None
    """None while it is a secret from the viewer."""


def days_ahead(club: Club) -> tuple[PlannedDay, ...]:
    """All that have not closed."""
    now = club.now()
    with club.database.read() as session:
        rows = session.scalars(select(DayRow).where(DayRow.closes_at > now).order_by(DayRow.day))
        return tuple(_planned_day(session, row, now) for row in rows.all())


def inspect(club: Club, puzzle_id: int, viewer_id: int | None) -> Inspection:
    now = club.now()
    with club.database.read() as session:
        row, day = find_daily(session, puzzle_id)
        started, solved = started_and_solved(session, puzzle_id)
        starters = session.execute(
            select(PlayerRow, AttemptRow.state)
            .join(AttemptRow)
            .filter_by(puzzle_id=puzzle_id)
            .order_by(AttemptRow.player_id.desc())
            .limit(NAMED_PLAYERS)
        )
        previewed = select(func.count()).where(PreviewRow.puzzle_id == puzzle_id)
        seen = session.scalar(select(previews.has_seen(viewer_id, puzzle_id)))
        return Inspection(
            puzzle=_planned(session, row, day.date),
            phase=_phase(day.opens_at, day.closes_at, now),
            replacement_id=replacement_of(session, row),
            started=started,
            solved=solved,
            starters=tuple(
                Starter(each.name, Person.of(each).mark(), each.id, state)
                for each, state in starters
            ),
            previewed=session.scalars(previewed).one(),
            grid=row.grid if seen or not is_live(row, now) else None,
        )


def started_and_solved(session: Session, puzzle_id: int) -> tuple[int, int]:
    """Each from an index alone."""
    started, solved = (
        session.scalars(select(func.count()).where(column == puzzle_id)).one()
        for column in (AttemptRow.puzzle_id, ResultRow.puzzle_id)
    )
    return started, solved


def _planned_day(session: Session, row: DayRow, now: datetime) -> PlannedDay:
    current = (each for each in puzzles_of(session, row.day) if each.retired_at is None)
    puzzles = tuple(_planned(session, each, row.day) for each in current)
    return PlannedDay(row.day, _phase(row.opens_at, row.closes_at, now), row.excused, puzzles)


def _planned(session: Session, row: PuzzleRow, day: date) -> Planned:
    _, ranked = ranks.place_of(session.connection(), board_list.of_puzzle(row.id), 0)
    return Planned(row.id, day, row.level, row.rating, tuple(row.techniques), row.par, ranked)


def _phase(opens_at: datetime, closes_at: datetime, now: datetime) -> Phase:
    return Phase.COMING if now < opens_at else Phase.OPEN if now < closes_at else Phase.CLOSED
