"""Keep the coming days filled with puzzles. Everything here may run twice, or twice at once."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from datetime import date, datetime
from functools import partial

from sqlalchemy import delete, exists, select, update
from sqlalchemy.orm import Session

from service.club.calendar.days import ONE_DAY, Day, day_in_zone, find_today
from service.club.calendar.tables import DayRow, Purpose, PuzzleRow
from service.club.core.chores import Chore
from service.club.core.club import Club
from service.db.database import upsert
from service.puzzles.catalogue import KIND_OF, LEVELS
from service.puzzles.kind import GenerationFailed, Puzzle

DAYS_AHEAD = 7
TRIES_FOR_A_NEW_GRID = 5


def plan_days(club: Club) -> tuple[date, ...]:
    """Store today and the days ahead. Those not yet open follow a change of zone or line-up."""
    now = club.now()
    with club.database.read() as session:
        today = find_today(session, now, club.zone).date
        days = tuple(today + ahead * ONE_DAY for ahead in range(DAYS_AHEAD + 1))
        rows, offered = {}, defaultdict(set)
        coming = select(DayRow, PuzzleRow.level).outerjoin(PuzzleRow).where(DayRow.day >= today)
        for row, level in session.execute(coming):
            rows[row.day] = row
            offered[row.day].update([level] if level else [])
    for day in sorted({*days, *rows}):
        if day not in rows or not _is_as_planned(club, rows[day], offered[day], now):
            _plan(club, day, offered[day], now)
    return days


def _is_as_planned(club: Club, row: DayRow, offered: set[str], now: datetime) -> bool:
    if row.opens_at <= now:
        return row.levels == len(offered.union(club.lineup))
    in_the_zone = Day.of(row) == day_in_zone(row.day, club.zone)
    return in_the_zone and row.levels == len(club.lineup) and offered.issubset(club.lineup)


def _plan(club: Club, day: date, offered: set[str], now: datetime) -> None:
    planned = day_in_zone(day, club.zone)
    with club.database.write() as session:
        times = {name: getattr(planned, name) for name in ("opens_at", "ends_at", "closes_at")}
        session.execute(
            upsert(session, DayRow).values(day=day, levels=0, **times).on_conflict_do_nothing()
        )
        row = session.get_one(DayRow, day)
        if row.opens_at <= now:
            row.levels = len(offered.union(club.lineup))
            return
        row.levels = len(club.lineup)
        dropped = PuzzleRow.level.not_in(club.lineup)
        session.execute(delete(PuzzleRow).filter_by(day=day).where(dropped))
        if Day.of(row) != planned:
            session.execute(update(DayRow).filter_by(day=day).values(**times))
            club.hooks.days_moved(session, now)


def empty_slots(club: Club, days: tuple[date, ...]) -> Iterator[tuple[date, str]]:
    with club.database.read() as session:
        stored = select(PuzzleRow.day, PuzzleRow.level).where(PuzzleRow.day.in_(days))
        filled = {(day, level) for day, level in session.execute(stored)}
    return ((day, level) for day in days for level in club.lineup if (day, level) not in filled)


def fill_slot(club: Club, day: date, level: str) -> None:
    """If another scheduler gets there first, its puzzle stays."""
    puzzle = new_puzzle(club, level)
    with club.database.write() as session:
        store_puzzle(session, puzzle, day, club.now())


def publishing(today: date) -> Chore:
    """Only a day on which the service ran can break a streak."""
    has_puzzles = exists().where(PuzzleRow.day == today)
    new = (DayRow.day == today, DayRow.published_at.is_(None), has_puzzles)

    def mark(club: Club) -> None:
        with club.database.write() as session:
            session.execute(update(DayRow).where(*new).values(published_at=club.now()))

    return Chore(select(DayRow.day).where(*new), mark)


def new_puzzle(club: Club, level: str) -> Puzzle:
    """It takes a while, so no transaction may be open.

    At a level that has dailies it has never been stored, not even for practice.
    """
    generate = partial(KIND_OF[level].generate, level, club.random)
    for _ in range(TRIES_FOR_A_NEW_GRID):
        puzzle = generate() if LEVELS[level].quick_to_generate else club.costly.run(generate)
        with club.database.read() as session:
            known = session.scalar(select(exists().where(PuzzleRow.grid == puzzle.grid)))
        if not (known and LEVELS[level].daily):
            return puzzle
    raise GenerationFailed(f"Every {level} puzzle that was generated had been used before.")


def store_puzzle(session: Session, puzzle: Puzzle, day: date | None, now: datetime) -> int | None:
    """The new puzzle's id, or None if its slot or its grid is taken."""
    return session.scalar(
        upsert(session, PuzzleRow)
        .values(day=day, created_at=now, **asdict(puzzle))
        .values(purpose=Purpose.DAILY if day else Purpose.PRACTICE)
        .on_conflict_do_nothing()
        .returning(PuzzleRow.id)
    )
